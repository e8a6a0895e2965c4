#include "ui/screen_stack.h"

#include "base/memory.h"
#include "ui/screens/screens.h"

const OpenScreen *screen_stack_top(const ScreenStack *stack)
{
    return &stack->at[stack->depth - 1];
}

const OpenScreen *screen_stack_backdrop(const ScreenStack *stack)
{
    const OpenScreen *open = screen_stack_top(stack);
    while (!open->match) open--;
    return open;
}

MatchView *screen_stack_match(const ScreenStack *stack)
{
    return screen_stack_backdrop(stack)->match;
}

int screen_stack_find(const ScreenStack *stack, const Screen *screen)
{
    int index = stack->depth - 1;
    while (index >= 0 && stack->at[index].screen != screen) index--;
    return index;
}

ScreenCall screen_stack_call(ScreenStack *stack)
{
    OpenScreen *top = &stack->at[stack->depth - 1];
    return (ScreenCall){stack->services, top->state, .cursor = &top->cursor};
}

bool screen_stack_menu(const ScreenStack *stack, Menu *menu, Cursor *cursor)
{
    const OpenScreen *top = screen_stack_top(stack);
    if (!top->screen->menu) return false;
    *menu = (Menu){.owner = &top->view};
    top->screen->menu(&top->view, menu);
    *cursor = menu_settle(menu, top->cursor);
    return true;
}

void screen_stack_close_to(ScreenStack *stack, int depth)
{
    while (stack->depth > depth) {
        OpenScreen *open = &stack->at[--stack->depth];
        if (open->screen->close) open->screen->close(open->state);
        if (open->match) match_free(&open->match->match);
        free(open->state);
    }
}

void screen_stack_free(ScreenStack *stack)
{
    screen_stack_close_to(stack, 0);
    arrfree(stack->at);
}

static void open_on_top(ScreenStack *stack, const Screen *screen, void *state)
{
    if (!state) state = allocate(screen->state_size + 1);
    arrsetlen(stack->at, (size_t)stack->depth + 1);
    stack->at[stack->depth++] = (OpenScreen){screen, state, screen->has_match ? state : NULL,
                                             .view = {stack->services, state}};
    ScreenCall call = screen_stack_call(stack);
    if (screen->open) screen->open(&call);
}

/* Even a screen that gives way to its older copy is opened first, so that closing frees it. */
static void push(ScreenStack *stack, const Screen *screen, void *state)
{
    if (stack->depth == 0 && !screen->has_match) { /* every screen has a match behind it */
        open_on_top(stack, &TITLE_SCREEN, NULL);
        ScreenCall call = screen_stack_call(stack);
        TITLE_SCREEN.show(&call);
    }
    int old = screen_stack_find(stack, screen);
    if (old >= 0 && screen->has_match) screen_stack_close_to(stack, old);
    open_on_top(stack, screen, state);
    if (old >= 0 && !screen->has_match && screen_stack_backdrop(stack) < &stack->at[old])
        screen_stack_close_to(stack, old + 1);
}

static void rearrange(ScreenStack *stack, Transition transition)
{
    TransitionKind kind = transition.kind;
    if (kind == GO_POP || kind == GO_REPLACE) screen_stack_close_to(stack, stack->depth - 1);
    if (kind == GO_TO_ROOT) screen_stack_close_to(stack, 1);
    if (kind == GO_TO_TITLE || kind == GO_TO_GAME) screen_stack_close_to(stack, 0);
    if (kind == GO_PUSH || kind == GO_REPLACE) push(stack, transition.screen, transition.state);
    if (kind == GO_TO_GAME) push(stack, &GAME_SCREEN, transition.state);
    if (stack->depth == 0) push(stack, &TITLE_SCREEN, NULL);
}

/* A key that is held through the count-in is still held when the game goes on. */
static void give_input_to_top(ScreenStack *stack)
{
    Services *services = stack->services;
    const Screen *top = screen_stack_top(stack)->screen;
    InputContext context = top->context;
    const Match *played = &stack->at[0].match->match;
    services->input.set =
        top->deep_controls ? CONTROLS_WELL : match_view_controls(stack->at[0].match);
    services->input.has_targets = played->player_count > 2 && !played->plan.setup.round.race;
    if (context != INPUT_PLAY || services->input.context != INPUT_PLAY)
        input_set_context(&services->input, context);
    services->frame.hotspot_count = 0;
    stack->changes++;
    services_trace(services, 0, NULL, true);
}

void screen_stack_follow(ScreenStack *stack, Transition transition)
{
    while (transition.kind > GO_IGNORED && transition.kind != GO_QUIT) {
        rearrange(stack, transition);
        ScreenAction *show = screen_stack_top(stack)->screen->show;
        ScreenCall call = screen_stack_call(stack);
        Transition next = show ? show(&call) : STAY;
        if (!next.kind) {
            give_input_to_top(stack);
            call.argument = transition.argument;
            if (transition.then) next = transition.then(&call);
        }
        transition = next;
    }
    stack->wants_quit |= transition.kind == GO_QUIT;
}
