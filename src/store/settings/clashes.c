#include "store/settings/clashes.h"

#include <stdio.h>

/* One section of bindings. */
typedef struct {
    DeviceKind kind;
    Bindings asked, defaults;
    int lines[ACTION_BINDABLE_COUNT];
} SectionBindings;

/* The higher priority gets the control: -1 if the action does not ask for it, 0 for a default, and
 * otherwise the line number. A default is 0 even if it has a line, because a new file lists them
 * all. */
static int priority(const SectionBindings *section, Action action, Control control)
{
    if (!bindings_has(&section->asked, section->kind, action, control)) return -1;
    return bindings_has(&section->defaults, section->kind, action, control)
               ? 0
               : section->lines[action];
}

static void unbind_losers(const SectionBindings *section, Bindings *bindings)
{
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            Control control = section->asked.of[section->kind][action][slot];
            for (Action rival = 0; rival < ACTION_BINDABLE_COUNT; rival++)
                if (priority(section, rival, control) > priority(section, action, control))
                    bindings->of[section->kind][action][slot] = CONTROL_NONE;
        }
}

static void report_loss(const SectionBindings *section, const Bindings *bindings, Action loser,
                        Control control, FileReport *report)
{
    DeviceKind kind = section->kind;
    Action winner = bindings_action(bindings, kind, control);
    char name[CONTROL_NAME_SIZE];
    control_name(kind, control, name);
    if (winner == ACTION_PAUSE && control == bindings_pause_fallback(kind)) {
        file_report(report, section->lines[loser],
                    "%s cannot have '%s', since pause has no other control",
                    ACTION_NAMES[loser].key, name);
        return;
    }
    char place[32] = "";
    if (section->lines[loser]) snprintf(place, sizeof place, " on line %d", section->lines[loser]);
    bool bare = bindings_control(bindings, kind, loser) == CONTROL_NONE;
    file_report(report, section->lines[winner], "%s takes '%s' from %s%s%s",
                ACTION_NAMES[winner].key, name, ACTION_NAMES[loser].key, place,
                bare ? ", which now has no control" : "");
}

/* The section's entries run from `first` to just before `end`. */
static void resolve_section(ParsedIni *ini, int first, int end, FileReport *report)
{
    const IniEntry *entries = ini->entries.of;
    ControlSet set = entries[first].set;
    DeviceKind kind = entries[first].kind;
    Bindings *bindings = &ini->settings.bindings[set];
    SectionBindings section = {
        kind, *bindings, bindings_default(set, (PadLayout)ini->settings.pad_layout), {0}};
    for (int i = first; i < end; i++) section.lines[entries[i].action] = ini->lines[i].number;

    unbind_losers(&section, bindings);
    bindings_keep_pause(bindings, kind);

    for (int i = first; i < end; i++)
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            Control lost = bindings_lost(&section.asked, bindings, kind, entries[i].action, slot);
            if (lost == CONTROL_NONE) continue;
            ini->overruled[i] = true;
            report_loss(&section, bindings, entries[i].action, lost, report);
        }
}

void clashes_resolve(ParsedIni *ini, FileReport *report)
{
    const IniEntries *entries = &ini->entries;
    for (int first = SETTING_COUNT, end = first; first < entries->count; first = end) {
        while (end < entries->count && entries->of[end].section == entries->of[first].section)
            end++;
        resolve_section(ini, first, end, report);
    }
}
