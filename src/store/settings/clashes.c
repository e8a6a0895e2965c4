#include "store/settings/clashes.h"

#include <stdio.h>

/* One section of bindings. */
typedef struct {
    DeviceKind kind;
    Bindings asked, defaults;
    int lines[ACTION_BINDABLE_COUNT];
} Claims;

/* A default counts as one even if it has a line, since the game lists them all in a new file. */
static int strength(const Claims *claims, Action action, Control control)
{
    if (!bindings_has(&claims->asked, claims->kind, action, control)) return -1;
    return bindings_has(&claims->defaults, claims->kind, action, control) ? 0
                                                                          : claims->lines[action];
}

static void unbind_the_weaker(const Claims *claims, Bindings *bindings)
{
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            Control control = claims->asked.of[claims->kind][action][slot];
            for (Action rival = 0; rival < ACTION_BINDABLE_COUNT; rival++)
                if (strength(claims, rival, control) > strength(claims, action, control))
                    bindings->of[claims->kind][action][slot] = CONTROL_NONE;
        }
}

static void report_loss(const Claims *claims, const Bindings *bindings, Action loser,
                        Control control, FileReport *report)
{
    DeviceKind kind = claims->kind;
    Action winner = bindings_action(bindings, kind, control);
    char name[CONTROL_NAME_SIZE];
    control_name(kind, control, name);
    if (winner == ACTION_PAUSE && control == bindings_pause_fallback(kind)) {
        file_report(report, claims->lines[loser],
                    "%s cannot have '%s', since pause has no other control",
                    ACTION_NAMES[loser].key, name);
        return;
    }
    char place[32] = "";
    if (claims->lines[loser]) snprintf(place, sizeof place, " on line %d", claims->lines[loser]);
    bool bare = bindings_control(bindings, kind, loser) == CONTROL_NONE;
    file_report(report, claims->lines[winner], "%s takes '%s' from %s%s%s",
                ACTION_NAMES[winner].key, name, ACTION_NAMES[loser].key, place,
                bare ? ", which now has no control" : "");
}

/* The section's entries run from `first` to just before `end`. */
static void settle_section(Reading *reading, int first, int end, FileReport *report)
{
    const Entry *entries = reading->entries.of;
    ControlSet set = entries[first].set;
    DeviceKind kind = entries[first].kind;
    Bindings *bindings = &reading->settings.bindings[set];
    Claims claims = {
        kind, *bindings, bindings_default(set, (PadLayout)reading->settings.pad_layout), {0}};
    for (int i = first; i < end; i++) claims.lines[entries[i].action] = reading->mentions[i].line;

    unbind_the_weaker(&claims, bindings);
    bindings_keep_pause(bindings, kind);

    for (int i = first; i < end; i++)
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            Control lost = bindings_lost(&claims.asked, bindings, kind, entries[i].action, slot);
            if (lost == CONTROL_NONE) continue;
            reading->overruled[i] = true;
            report_loss(&claims, bindings, entries[i].action, lost, report);
        }
}

void clashes_settle(Reading *reading, FileReport *report)
{
    const Entries *entries = &reading->entries;
    for (int first = SETTING_COUNT, end = first; first < entries->count; first = end) {
        while (end < entries->count && entries->of[end].section == entries->of[first].section)
            end++;
        settle_section(reading, first, end, report);
    }
}
