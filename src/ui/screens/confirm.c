/* A question before something that cannot be taken back. */
#include "ui/screens/screens.h"

enum { DOUBLE_CLICK_MICROS = 400000 };

typedef struct {
    char title[ITEM_TEXT_SIZE], text[MENU_TEXT_SIZE], yes[ITEM_TEXT_SIZE];
    Transition agreed;
    void (*discard)(void *state);
    int64_t asked_at;
} Question;

static Transition note_time(const ScreenCall *call)
{
    ((Question *)call->state)->asked_at = call->services->now;
    return STAY;
}

/* Ignores the second half of a double click or tap, as Yes may be where the first half landed. */
static Transition agree(const ScreenCall *call)
{
    Question *question = call->state;
    if (call->intent->pointer && call->intent->time - question->asked_at < DOUBLE_CLICK_MICROS)
        return STAY;
    question->discard = NULL;
    return question->agreed;
}

static void close_question(void *state)
{
    const Question *question = state;
    if (question->discard) question->discard(question->agreed.state);
}

static void build(const ScreenView *view, Menu *menu)
{
    const Question *question = view->state;
    menu->title = question->title;
    SET_TEXT(menu->text, "%s", question->text);
    menu_add_button(menu, "cancel", "Cancel", close_screen, "");
    menu_add_button(menu, "yes", question->yes, agree, "");
}

static const Screen CONFIRM_SCREEN = {"confirm",
                                      INPUT_MENU,
                                      .state_size = sizeof(Question),
                                      .open = note_time,
                                      .close = close_question,
                                      .menu = build};

Transition confirm_transition(const char *title, const char *text, const char *yes,
                              Transition agreed, void (*discard)(void *state))
{
    Question question = {.agreed = agreed, .discard = discard};
    SET_TEXT(question.title, "%s", title);
    SET_TEXT(question.text, "%s", text);
    SET_TEXT(question.yes, "%s", yes);
    return push_screen(&CONFIRM_SCREEN, &question);
}

Transition confirm_open(const char *title, const char *text, const char *yes, ScreenAction *act)
{
    return confirm_transition(title, text, yes, (Transition){GO_POP, .then = act}, NULL);
}
