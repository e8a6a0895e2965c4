/* Small things that any screen may ask of the Ui. */
#include "input/gamepad/glyphs.h"
#include "platform/os/console.h"
#include "ui/ui.h"

#include <stdarg.h>

void ui_cue(Ui *ui, CueKind kind)
{
    cues_add(&ui->cues, (Cue){.kind = kind});
}

void ui_trace(Ui *ui, const Seat *seat, const char *command, bool ok)
{
    if (!ui->tracer.note || ui->depth == 0) return;
    ui->tracer.note(ui->tracer.context, seat ? seat : ui_seat(ui, DEVICE_ANY), command, ok);
}

static void toast(Ui *ui, bool problem, const char *format, va_list arguments)
{
    char text[PATH_SIZE];
    vsnprintf(text, sizeof text, format, arguments);
    toasts_add(&ui->toasts, problem, text);
    if (problem) console_complain(text);
}

void ui_tell(Ui *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    toast(ui, false, format, arguments);
    va_end(arguments);
}

void ui_problem(Ui *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    toast(ui, true, format, arguments);
    va_end(arguments);
}

void ui_report(Ui *ui, Messages *messages)
{
    for (const char *text; (text = messages_take(messages));) ui_problem(ui, "%s", text);
    messages_free(messages);
}

ControlSet ui_control_set(const Ui *ui)
{
    return (ControlSet)(ui->input.bindings - ui->settings.bindings);
}

void ui_use_controls(Ui *ui, ControlSet set)
{
    ui->input.bindings = &ui->settings.bindings[set];
}

Prompts ui_prompts(const Ui *ui, Device device)
{
    DeviceKind kind = device_kind(device);
    int glyphs = ui->settings.glyphs;
    return (Prompts){
        .layout = &ui->layout,
        .devices = ui->devices,
        .bindings = ui->input.bindings,
        .kind = kind,
        .playstation =
            glyphs_are_playstation(glyphs, kind == GAMEPAD ? &ui->devices->pads[device] : NULL),
        .height = rintf(20 * ui->layout.unit),
        .opacity = 1,
    };
}

Prompts ui_prompts_for(const Ui *ui, DeviceKind kind)
{
    return ui_prompts(ui, kind == KEYBOARD ? DEVICE_KEYBOARD : ui->gamepads.last_used);
}
