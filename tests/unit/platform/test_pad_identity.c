#include "disk.h"
#include "platform/glfw/pad_identity.h"

#define SONY "030000004c050000e60c000011810000"
#define STEAM "03000000de280000ff11000001000000"

static const char *identity_of(const char *serial)
{
    static PadInfo pad = {.name = "Pad", .guid = SONY};
    pad_identify(&pad, serial);
    return pad.identity;
}

TEST(an_identity_is_safe_to_write_in_a_settings_file)
{
    assert_string_equal(identity_of("A0:5a:5C:00:00:01"), SONY "-a05a5c000001");
    assert_string_equal(identity_of("[x] = y; #\n\xC3\xA9"), SONY "-xy");
    assert_string_equal(identity_of("1234567890123456789012345678901234567890"),
                        SONY "-12345678901234567890123456789012");
}

TEST(a_serial_number_that_says_nothing_is_left_out)
{
    assert_string_equal(identity_of(""), SONY);
    assert_string_equal(identity_of("00:00:00:00:00:00"), SONY);
}

TEST(steams_pads_are_told_apart_by_what_steam_says_or_else_by_their_number)
{
    PadInfo pad = {.name = "Microsoft X-Box 360 pad 1", .guid = STEAM};
    setenv("SteamVirtualGamepadInfo", "info.txt", true);
    pad_identify(&pad, "");
    assert_string_equal(pad.identity, STEAM "-slot1");
    assert_true(pad.is_virtual);

    put("info.txt", "[slot 0]\nVID=0x045e\nhandle=0x1\n[slot 1]\r\nname=PS5\r\nVID=0x054c\r\n"
                    "PID=0x0ce6\r\nhandle=0x54cce6ab\r\n[slot 10]\nVID=0x057e\n");
    pad_identify(&pad, "");
    assert_string_equal(pad.identity, STEAM "-0x54cce6ab");
    assert_int_equal(pad.stands_for.vendor, 0x054C);
    assert_int_equal(pad.stands_for.product, 0x0CE6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_identity_is_safe_to_write_in_a_settings_file),
        cmocka_unit_test(a_serial_number_that_says_nothing_is_left_out),
        SCRATCH_TEST(steams_pads_are_told_apart_by_what_steam_says_or_else_by_their_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
