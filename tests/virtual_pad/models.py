"""The virtual devices, as Linux 6.12's drivers describe the real ones.

Buttons are named by position, as in GLFW: a is south, b east, x west and y north.
"""
from collections import namedtuple

USB, BLUETOOTH = 3, 5
HAT_X, HAT_Y = 0x10, 0x11

# ids: (vendor, product, version); buttons: name -> code; axes: name -> (code, min, max, rest).
# has: which of "port" and "serial" the driver reports. silent: codes that it lists and never sends.
# parts: the other nodes that come and go with it. click_at: the pull at which l2 and r2 close.
Model = namedtuple("Model", "name ids buttons axes rumbles bus has silent parts click_at",
                   defaults=(True, USB, ("port",), (), (), 0.001))


def _sticks(low, high, **codes):
    return {name: (code, low, high, (low + high + 1) // 2) for name, code in codes.items()}


def _triggers(most, left, right):
    return dict(lt=(left, 0, most, 0), rt=(right, 0, most, 0))


_HAT = dict(hat_x=(HAT_X, -1, 1, 0), hat_y=(HAT_Y, -1, 1, 0))
_STICKS = dict(lx=0, ly=1, rx=3, ry=4)
_BY_LETTER = dict(a=0x130, b=0x131, x=0x133, y=0x134, lb=0x136, rb=0x137,
                  back=0x13A, start=0x13B, guide=0x13C, ls=0x13D, rs=0x13E)
_BY_COMPASS = dict(_BY_LETTER, x=0x134, y=0x133, l2=0x138, r2=0x139)
KEY_MENU, KEY_BACK, KEY_RECORD, KEY_HOMEPAGE = 139, 158, 167, 172


def _xpad(name, product, version, trigger_range, **more_buttons):
    return Model(name, (0x045E, product, version), dict(_BY_LETTER, **more_buttons),
                 _sticks(-32768, 32767, **_STICKS) | _triggers(trigger_range, 2, 5) | _HAT)


def _xbox_bluetooth(product, version, buttons, axes, button_count):
    """hid-microsoft leaves the codes to the generic HID driver, which only counts."""
    return Model("Xbox Wireless Controller", (0x045E, product, version), buttons, axes | _HAT,
                 bus=BLUETOOTH, has=("port", "serial"), silent=range(0x130, 0x130 + button_count))


def _playstation(name, product, parts=()):
    return Model(f"Sony Interactive Entertainment {name}", (0x054C, product, 0x8111), _BY_COMPASS,
                 _sticks(0, 255, **_STICKS) | _triggers(255, 2, 5) | _HAT, has=("serial",),
                 parts=parts)


def _valve(name, product, trigger_range, more_buttons, more_axes, **more):
    """The first hat is the left trackpad, and the third is the triggers."""
    buttons = dict(_BY_LETTER, l2=0x138, r2=0x139, up=0x220, down=0x221, left=0x222, right=0x223,
                   left_pad=0x121, right_pad=0x122, **more_buttons)
    axes = _sticks(-32767, 32767, pad_x=HAT_X, pad_y=HAT_Y, **_STICKS, **more_axes)
    return Model(name, (0x28DE, product, 0x0111), buttons,
                 axes | _triggers(trigger_range, 0x15, 0x14), has=("port", "serial"), click_at=1,
                 **more)


_SERIES = "Microsoft Xbox Series S|X Controller"
_ANDROID_AXES = _sticks(0, 65535, lx=0, ly=1, rx=2, ry=5) | _triggers(1023, 10, 9)

GAMEPADS = {
    "xbox360": _xpad("Microsoft X-Box 360 pad", 0x028E, 0x0114, 255),
    "xbox360_wireless": _xpad("Xbox 360 Wireless Receiver", 0x02A1, 0x0100, 255,
                              left=0x2C0, right=0x2C1, up=0x2C2, down=0x2C3),
    "series": _xpad(_SERIES, 0x0B12, 0x0517, 1023, share=KEY_RECORD),
    "series_0501": _xpad(_SERIES, 0x0B12, 0x0501, 1023, share=KEY_RECORD),  # which GLFW knows
    "series_bt": _xbox_bluetooth(0x0B13, 0x0517, dict(_BY_LETTER, share=KEY_RECORD),
                                 _ANDROID_AXES, 15),
    "one_s_bt": _xbox_bluetooth(0x02FD, 0x0903, dict(_BY_LETTER, back=KEY_BACK, guide=KEY_HOMEPAGE),
                                _ANDROID_AXES, 15),
    "one_s_bt_2016": _xbox_bluetooth(
        0x02E0, 0x0903,
        dict(zip("a b x y lb rb back start ls rs".split(), range(0x130, 0x13A)), guide=KEY_MENU),
        _sticks(0, 65535, **_STICKS) | _triggers(1023, 2, 5), 10),
    "ds4": _playstation("Wireless Controller", 0x09CC),
    "dualsense": _playstation("DualSense Wireless Controller", 0x0CE6),
    "dualsense_edge": _playstation("DualSense Edge Wireless Controller", 0x0DF2,
                                   ("edge_motion", "edge_touchpad")),
    "switch_pro": Model("Nintendo Co., Ltd. Pro Controller", (0x057E, 0x2009, 0x8111),
                        dict(_BY_COMPASS, capture=0x135), _sticks(-32767, 32767, **_STICKS) | _HAT,
                        has=("port", "serial"), parts=("switch_motion",)),
    "steam_controller": _valve("Steam Controller", 0x1102, 255,
                               dict(left_grip=0x150, right_grip=0x151), {}, rumbles=False),
    "steam_deck": _valve("Steam Deck", 0x1205, 32767,
                         dict(quick_access=0x126, l4=0x2C0, r4=0x2C1, l5=0x2C2, r5=0x2C3),
                         dict(right_pad_x=0x12, right_pad_y=0x13), parts=("deck_motion",)),
}
# Joy-Cons joined by a program have no version, so GLFW makes their GUID of their name.
GAMEPADS["joy_cons"] = Model(
    "Nintendo Switch Combined Joy-Cons", (0x057E, 0x2008, 0),
    dict(_BY_COMPASS, capture=0x135, up=0x220, down=0x221, left=0x222, right=0x223),
    _sticks(-32767, 32767, **_STICKS), bus=6, has=())
# Steam Input's virtual pad. Pad.mirror makes one that repeats another pad.
GAMEPADS["steam_virtual"] = GAMEPADS["xbox360"]._replace(
    name="Microsoft X-Box 360 pad {slot}", ids=(0x28DE, 0x11FF, 1), has=())


def _touchpad(pad, height):
    return pad._replace(name=f"{pad.name} Touchpad", rumbles=False, parts=(),
                        buttons=dict(click=0x110, finger=0x145, touch=0x14A, two_fingers=0x14D),
                        axes=dict(lx=(0, 0, 1919, 0), ly=(1, 0, height - 1, 0)))


def _motion(pad, suffix):
    return pad._replace(name=f"{pad.name} {suffix}", rumbles=False, parts=(), buttons={},
                        axes=_sticks(-32768, 32767, z=2, rz=5, **_STICKS))


# All that GLFW lists as a joystick.
MODELS = GAMEPADS | {
    # A pad whose codes say nothing, and which has no mapping.
    "unmapped": Model("Generic USB Pad", (0x1209, 0x0001, 0x0100),
                      {f"b{i}": 0x120 + i for i in range(12)},
                      _sticks(0, 255, lx=0, ly=1, rx=2, ry=5) | _HAT, rumbles=False),
    # Not a pad. It has the ds4's GUID, and its axes rest at -1.
    "touchpad": _touchpad(GAMEPADS["ds4"], 942),
}

NODES = MODELS | {
    "edge_touchpad": _touchpad(GAMEPADS["dualsense_edge"], 1080),
    "edge_motion": _motion(GAMEPADS["dualsense_edge"], "Motion Sensors"),
    "switch_motion": _motion(GAMEPADS["switch_pro"], "(IMU)"),
    "deck_motion": _motion(GAMEPADS["steam_deck"], "Motion Sensors"),
}
