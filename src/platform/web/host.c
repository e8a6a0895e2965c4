/* What the game asks of the page, and what the page brings it. page/ does the work. */
#include "platform/web/backend.h"

#include <emscripten.h>
#include <stdio.h>

/* clang-format off */
EM_JS(void, page_pick_file, (void), { Module.page.pickFile(); })
EM_JS(void, page_download, (const char *name, const void *bytes, size_t size), {
    Module.page.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
})
EM_JS(void, page_share_challenge, (const void *replay, size_t size), {
    Module.page.shareChallenge(HEAPU8.slice(replay, replay + size));
})
EM_JS(void, page_share_link, (const char *link), {
    Module.page.shareLink(UTF8ToString(link), "Wellfall");
})
EM_JS(void, page_hide_link, (void), { Module.page.hideLink(); })
EM_JS(bool, page_has_own_server, (void), { return !!Module.page.ownServer(); })
EM_JS(double, page_visit_key, (void), { return Module.page.visitKey(); })
EM_JS(void, page_follow_room, (const char *room, const char *server), {
    Module.page.followRoom(UTF8ToString(room), UTF8ToString(server));
})
EM_JS(void, page_refuse_challenge, (const char *cause), {
    Module.page.refuseChallenge(UTF8ToString(cause));
})
EM_JS(void, page_follow, (int steps_back, bool shows_challenge, bool takes_ctrl), {
    Module.page.followScreens(steps_back, !!shows_challenge);
    Module.page.guardCtrl(!!takes_ctrl);
})
EM_JS(void, page_show_field, (float x, float y, float width, float height, float text_size,
                              uint32_t colour, bool focused, const char *text, bool is_address), {
    Module.page.showField([x, y, width, height, text_size], colour, !!focused, UTF8ToString(text),
                          !!is_address);
})
EM_JS(void, page_hide_field, (void), { Module.page.hideField(); })
EM_JS(bool, page_lacks_fullscreen, (void), { return Module.page.lacksFullscreen(); })
/* clang-format on */

static PageState shown;

static void follow(const PageState *state)
{
    shown = *state;
    page_follow(state->steps_back, state->shows_challenge, state->takes_ctrl);
    page_follow_room(state->room, state->server);
    const TextField *field = &state->field;
    if (field->width > 0)
        page_show_field(field->x, field->y, field->width, field->height, field->text_size,
                        field->colour, field->focused, field->text, field->is_address);
    else
        page_hide_field();
}

Host window_host(void)
{
    return (Host){.share_link = page_share_link,
                  .is_browser = true,
                  .visit = (int64_t)page_visit_key(),
                  .has_own_server = page_has_own_server(),
                  .hide_link = page_hide_link,
                  .pick_file = page_pick_file,
                  .download = page_download,
                  .share_challenge = page_share_challenge,
                  .refuse_challenge = page_refuse_challenge,
                  .follow = follow,
                  .lacks_fullscreen = page_lacks_fullscreen()};
}

const PageState *host_page_state(void)
{
    return &shown;
}

EMSCRIPTEN_KEEPALIVE void host_open_file(const char *path, bool is_challenge)
{
    static char paths[2][1024];
    snprintf(paths[is_challenge], sizeof *paths, "%s", path);
    frames_push((DeviceEvent){.kind = is_challenge ? DEVICE_CHALLENGE : DEVICE_FILE_DROPPED,
                              .path = paths[is_challenge]});
}

EMSCRIPTEN_KEEPALIVE void host_set_text(const char *text)
{
    static char latest[1024];
    snprintf(latest, sizeof latest, "%s", text);
    frames_push((DeviceEvent){.kind = DEVICE_TEXT, .text = latest});
}

EMSCRIPTEN_KEEPALIVE void host_end_text(void)
{
    frames_push((DeviceEvent){.kind = DEVICE_TEXT_DONE});
}

EMSCRIPTEN_KEEPALIVE void host_go_back(void)
{
    frames_push((DeviceEvent){.kind = DEVICE_BACK});
}
