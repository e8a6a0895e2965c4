/* A question before something that cannot be taken back. */
#include "ui/items.h"

static struct {
    const char *title, *text, *yes;
    ItemAction *act;
    int argument;
} question;

static void agree(Ui *ui)
{
    ui_pop(ui);
    question.act(ui, question.argument, 0);
}

static void build(Ui *ui, Menu *menu)
{
    (void)ui;
    menu->title = question.title;
    menu->text = question.text;
    items_button(menu, "Cancel", ui_pop, "");
    items_button(menu, question.yes, agree, "");
}

static const Screen CONFIRM = {.name = "confirm", .context = INPUT_MENU, .menu = build};

void confirm_open(Ui *ui, const char *title, const char *text, const char *yes, ItemAction *act,
                  int argument)
{
    question.title = title;
    question.text = text;
    question.yes = yes;
    question.act = act;
    question.argument = argument;
    ui_push(ui, &CONFIRM);
}
