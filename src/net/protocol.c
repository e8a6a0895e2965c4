#include "net/protocol.h"

#include "base/blanks.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "replay/step.h"

#include <string.h>

#define NUMBER(Struct, member, highest) FIELD(Struct, member, int), 0, highest
#define SIGNED(Struct, member) FIELD(Struct, member, int), -INT32_MAX, INT32_MAX
#define BYTES(Struct, member) FIELD(Struct, member, uint8_t), 0, UINT8_MAX
#define WIDE(Struct, member, highest) FIELD(Struct, member, int64_t), 0, highest
#define TABLE(rows) ((Fields){rows, COUNT_OF(rows)})

/* clang-format off */
#define OPTION_ROWS(Struct)                                      \
    {NUMBER(Struct, options.race_layers, LONGEST_RACE)},         \
    {NUMBER(Struct, options.wins_needed, MOST_WINS_NEEDED)},     \
    {NUMBER(Struct, options.balances, 1)},                       \
    {NUMBER(Struct, options.teams, 1)},                          \
    {NUMBER(Struct, options.well, MAX_HEIGHT)},                  \
    {NUMBER(Struct, options.set, SET_COUNT - 1)},                \
    {NUMBER(Struct, options.level, MAX_LEVEL)},                  \
    {NUMBER(Struct, options.preview, MAX_PREVIEW)},              \
    {NUMBER(Struct, options.hold, 1)},                           \
    {NUMBER(Struct, options.randomizer, RANDOMIZER_COUNT - 1)},  \
    {NUMBER(Struct, options.least_players, MAX_WELLS)}
/* clang-format on */

/* A row's place is its tag. */
static const Field REQUEST_ROWS[] = {
    {NUMBER(Request, value, INT32_MAX)},
    {NUMBER(Request, member, INT32_MAX)},
    {FIELD(Request, step, int), -1, UINT8_MAX},
    {BYTES(Request, token)},
    {FIELD(Request, visit, int64_t), 0, INT64_MAX},
    {NUMBER(Request, entry, ENTRY_COUNT - 1)},
    {BYTES(Request, code)},
    {BYTES(Request, origin)},
    {BYTES(Request, appearance.name)},
    {NUMBER(Request, appearance.colour, PLAYER_COLOUR_COUNT)},
    {NUMBER(Request, appearance.mascot, MASCOT_COUNT)},
    {NUMBER(Request, appearance.controller, UINT8_MAX - 1)},
    {NUMBER(Request, log_round, INT32_MAX)},
    {NUMBER(Request, log_offset, INT32_MAX)},
    OPTION_ROWS(Request),
    {NUMBER(Request, ask.kind, ASK_KIND_COUNT - 1)},
    {NUMBER(Request, ask.board, BOARD_COUNT - 1)},
    {NUMBER(Request, ask.scope, SCOPE_COUNT - 1)},
    {BYTES(Request, ask.text)},
    {NUMBER(Request, tried_day, LAST_DATE_MS / DAY_MS)},
};

static const Field BRIEF_ROWS[] = {
    {NUMBER(BriefNotice, value, INT32_MAX)},
    {NUMBER(BriefNotice, round, INT32_MAX)},
    {SIGNED(BriefNotice, clock_ms)},
    {BYTES(BriefNotice, code)},
};

static const Field WELCOME_ROWS[] = {
    {BYTES(Welcome, token)},
    {NUMBER(Welcome, member, INT32_MAX)},
    {BYTES(Welcome, code)},
    {BYTES(Welcome, link.text)},
    {NUMBER(Welcome, link.side, LARGEST_QR_SIDE)},
    {BYTES(Welcome, link.modules)},
};

static const Field ROOM_ROWS[] = {
    {BYTES(RoomState, code)},
    {NUMBER(RoomState, quick, 1)},
    {NUMBER(RoomState, phase, ROOM_PHASE_COUNT - 1)},
    {NUMBER(RoomState, host, INT32_MAX)},
    {NUMBER(RoomState, round, INT32_MAX)},
    {NUMBER(RoomState, log_size, INT32_MAX)},
    {SIGNED(RoomState, clock_ms)},
    {NUMBER(RoomState, matches, INT32_MAX)},
    {NUMBER(RoomState, outcome, OUTCOME_COUNT - 1)},
    {NUMBER(RoomState, rated, 1)},
    {NUMBER(RoomState, unstored, INT32_MAX)},
    {NUMBER(RoomState, bots_spent, 1)},
    {NUMBER(RoomState, closing, 1)},
    {NUMBER(RoomState, count, MAX_MEMBERS)},
    OPTION_ROWS(RoomState),
};

enum { HIGHEST_RATING = 99999, BOTH_VERSIONS = PROTOCOL_VERSION | RULES_VERSION << 8 };

static const Field MEMBER_ROWS[] = {
    {NUMBER(MemberState, id, INT32_MAX)},
    {BYTES(MemberState, name)},
    {NUMBER(MemberState, controller, UINT8_MAX - 1)},
    {NUMBER(MemberState, house, 1)},
    {NUMBER(MemberState, colour, PLAYER_COLOUR_COUNT - 1)},
    {NUMBER(MemberState, mascot, MASCOT_COUNT - 1)},
    {NUMBER(MemberState, seated, 1)},
    {NUMBER(MemberState, watching, 1)},
    {NUMBER(MemberState, ready, 1)},
    {NUMBER(MemberState, presence, PRESENCE_COUNT - 1)},
    {NUMBER(MemberState, team, 2)},
    {NUMBER(MemberState, handicap, MAX_HEIGHT)},
    {NUMBER(MemberState, tide, FASTEST_TIDE)},
    {NUMBER(MemberState, wins, MOST_WINS_NEEDED)},
    {NUMBER(MemberState, matches_won, MOST_MATCHES_WON)},
    {NUMBER(MemberState, champion, 1)},
    {NUMBER(MemberState, allowance_ms, INT32_MAX)},
    {NUMBER(MemberState, rating, HIGHEST_RATING)},
    {FIELD(MemberState, rating_change, int), -HIGHEST_RATING, HIGHEST_RATING},
    {NUMBER(MemberState, emote, EMOTE_COUNT - 1)},
    {NUMBER(MemberState, emotes, INT32_MAX)},
};

static const Field DESK_ROWS[] = {
    {NUMBER(DeskState, next_game, INT32_MAX - SEEDS_AHEAD)},
    {WIDE(DeskState, seeds, INT64_MAX)},
    {NUMBER(DeskState, game, INT32_MAX)},
    {NUMBER(DeskState, status, DEAL_LOST - 1)},
    {NUMBER(DeskState, board, BOARD_RATING - 1)},
    {WIDE(DeskState, seed, INT64_MAX)},
    {NUMBER(DeskState, day, LAST_DATE_MS / DAY_MS)},
    {NUMBER(DeskState, practice, 1)},
    {NUMBER(DeskState, received, LARGEST_STEPS)},
    {NUMBER(DeskState, first_piece, LARGEST_STEPS)},
    {NUMBER(DeskState, piece_count, PIECES_AHEAD)},
    {FIELD(DeskState, pieces, uint8_t), 0, CATALOGUE_SIZE - 1},
    {WIDE(DeskState, figure, UINT32_MAX)},
    {NUMBER(DeskState, is_best, 1)},
};

static const Field PAGE_ROWS[] = {
    {NUMBER(BoardPage, players, INT32_MAX)},
    {NUMBER(BoardPage, behind, INT32_MAX)},
    {BYTES(BoardPage, name)},
    {NUMBER(BoardPage, count, MOST_PAGE_ROWS)},
};

static const Field BOARD_ROWS[] = {
    {NUMBER(BoardRow, rank, INT32_MAX)},     {BYTES(BoardRow, name)},
    {WIDE(BoardRow, member, INT64_MAX)},     {WIDE(BoardRow, figure, UINT32_MAX)},
    {WIDE(BoardRow, date_ms, LAST_DATE_MS)}, {BYTES(BoardRow, replay)},
    {NUMBER(BoardRow, is_own, 1)},
};

static const Field LINK_ROWS[] = {
    {BYTES(QrLink, text)}, {NUMBER(QrLink, side, LARGEST_QR_SIDE)}, {BYTES(QrLink, modules)}};

bool is_room_code(const char *text)
{
    size_t length = strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return !text[length] && length >= ROOM_CODE_SIZE - 2 && length < ROOM_CODE_SIZE;
}

const MemberState *room_state_member(const RoomState *room, int id)
{
    for (int i = 0; i < room->count; i++)
        if (room->members[i].id == id) return &room->members[i];
    return NULL;
}

static bool is_code_or_empty(const char code[ROOM_CODE_SIZE])
{
    return !code[ROOM_CODE_SIZE - 1] && (!*code || is_room_code(code));
}

/* Nothing invisible, so that no name can hide, or turn the text round it. */
static bool is_plain_name(const char name[PLAYER_NAME_SIZE])
{
    int length = name[PLAYER_NAME_SIZE - 1] ? -1 : player_name_length(name);
    if (length < 0 || length > LONGEST_PLAYER_NAME || *name == ' ') return false;
    while (*name)
        if (blanks_include(utf8_next(&name))) return false;
    return true;
}

static bool is_address(const char *text, size_t size)
{
    if (text[size - 1]) return false;
    while (*text > ' ' && *text < 0x7F) text++;
    return !*text;
}

Stretch stretch_of_steps(int round, const Bytes *steps, size_t *sent)
{
    if (*sent >= steps->size) return (Stretch){0};
    Reader rest = {steps->at + *sent, steps->at + steps->size, false};
    Stretch stretch = {round, *sent, step_whole_size(rest, LARGEST_REQUEST / 2), rest.at};
    *sent += stretch.size;
    return stretch;
}

static bool has_stretch(RequestKind kind)
{
    return kind == REQUEST_STEPS || kind == REQUEST_UPLOAD;
}

static void stretch_write(const Stretch *stretch, Bytes *message)
{
    bytes_put_varint(message, (uint64_t)stretch->round);
    bytes_put_varint(message, stretch->offset);
    bytes_put(message, stretch->bytes, stretch->size);
}

static bool stretch_read(Stretch *stretch, Reader reader)
{
    uint64_t round = reader_varint(&reader);
    uint64_t offset = reader_varint(&reader);
    if (reader.failed || round > INT32_MAX || offset > INT32_MAX) return false;
    *stretch = (Stretch){(int)round, (size_t)offset, (size_t)(reader.end - reader.at), reader.at};
    return true;
}

void request_write(const Request *request, Bytes *message)
{
    bytes_put_fixed(message, request->kind, 1);
    if (request->kind == REQUEST_HELLO) bytes_put_fixed(message, BOTH_VERSIONS, 2);
    if (has_stretch(request->kind))
        stretch_write(&request->steps, message);
    else
        fields_write(TABLE(REQUEST_ROWS), request, message);
}

Refusal request_read(Request *request, const uint8_t *bytes, size_t size)
{
    if (size > LARGEST_REQUEST) return REFUSAL_TOO_LARGE;
    if (size == 0 || bytes[0] >= REQUEST_KIND_COUNT) return REFUSAL_MALFORMED;
    Reader reader = {bytes + 1, bytes + size, false};
    *request = (Request){.kind = (RequestKind)bytes[0]};
    if (has_stretch(request->kind))
        return stretch_read(&request->steps, reader) ? REFUSAL_NONE : REFUSAL_MALFORMED;
    if (request->kind == REQUEST_HELLO && reader_fixed(&reader, 2) != BOTH_VERSIONS)
        return REFUSAL_VERSION;
    if (fields_read(TABLE(REQUEST_ROWS), reader, request).kind ||
        !is_code_or_empty(request->code) || !is_address(request->origin, ORIGIN_SIZE))
        return REFUSAL_MALFORMED;
    return is_plain_name(request->appearance.name) && is_plain_name(request->ask.text)
               ? REFUSAL_NONE
               : REFUSAL_BAD_NAME;
}

static void room_write(const RoomState *room, Bytes *message)
{
    fields_write_sized(TABLE(ROOM_ROWS), room, message);
    for (int i = 0; i < room->count; i++)
        fields_write_sized(TABLE(MEMBER_ROWS), &room->members[i], message);
}

static bool room_read(RoomState *room, Reader reader)
{
    *room = (RoomState){0};
    bool valid = fields_read_sized(TABLE(ROOM_ROWS), &reader, room) && is_code_or_empty(room->code);
    for (MemberState *each = room->members; valid && each < room->members + room->count; each++)
        valid = fields_read_sized(TABLE(MEMBER_ROWS), &reader, each) && is_plain_name(each->name);
    return valid && reader.at == reader.end;
}

void notice_write(const Notice *notice, Bytes *message)
{
    bytes_put_fixed(message, notice->kind, 1);
    switch (notice->kind) {
    case NOTICE_DESK: fields_write(TABLE(DESK_ROWS), &notice->desk, message); break;
    case NOTICE_ANSWER:
    case NOTICE_LOG: stretch_write(&notice->log, message); break;
    case NOTICE_ROOM: room_write(&notice->room, message); break;
    case NOTICE_WELCOME: fields_write(TABLE(WELCOME_ROWS), &notice->welcome, message); break;
    default: fields_write(TABLE(BRIEF_ROWS), &notice->brief, message);
    }
}

bool notice_read(Notice *notice, const uint8_t *bytes, size_t size)
{
    if (size == 0 || size > LARGEST_NOTICE || bytes[0] >= NOTICE_KIND_COUNT) return false;
    Reader reader = {bytes + 1, bytes + size, false};
    notice->kind = (NoticeKind)bytes[0];
    switch (notice->kind) {
    case NOTICE_DESK:
        notice->desk = (DeskState){0};
        return !fields_read(TABLE(DESK_ROWS), reader, &notice->desk).kind;
    case NOTICE_ANSWER:
    case NOTICE_LOG: return stretch_read(&notice->log, reader);
    case NOTICE_ROOM: return room_read(&notice->room, reader);
    case NOTICE_WELCOME:
        notice->welcome = (Welcome){0};
        return !fields_read(TABLE(WELCOME_ROWS), reader, &notice->welcome).kind &&
               is_code_or_empty(notice->welcome.code) && *notice->welcome.code &&
               is_address(notice->welcome.link.text, LINK_SIZE);
    default:
        notice->brief = (BriefNotice){0};
        return !fields_read(TABLE(BRIEF_ROWS), reader, &notice->brief).kind &&
               is_code_or_empty(notice->brief.code);
    }
}

void board_page_write(const BoardPage *page, Bytes *answer)
{
    fields_write_sized(TABLE(PAGE_ROWS), page, answer);
    for (int i = 0; i < page->count; i++)
        fields_write_sized(TABLE(BOARD_ROWS), &page->rows[i], answer);
}

bool board_page_read(BoardPage *page, const Bytes *answer)
{
    *page = (BoardPage){0};
    if (!answer->size) return false;
    Reader reader = {answer->at, answer->at + answer->size, false};
    bool valid = fields_read_sized(TABLE(PAGE_ROWS), &reader, page) && is_plain_name(page->name);
    for (BoardRow *row = page->rows; valid && row < page->rows + page->count; row++)
        valid = fields_read_sized(TABLE(BOARD_ROWS), &reader, row) && is_plain_name(row->name) &&
                !row->replay[REPLAY_ID_SIZE - 1] && (!*row->replay || is_replay_id(row->replay));
    if (!valid) *page = (BoardPage){0};
    return valid;
}

void qr_link_write(const QrLink *link, Bytes *answer)
{
    fields_write(TABLE(LINK_ROWS), link, answer);
}

bool qr_link_read(QrLink *link, const Bytes *answer)
{
    *link = (QrLink){0};
    return answer->size &&
           !fields_read(TABLE(LINK_ROWS), (Reader){answer->at, answer->at + answer->size, false},
                        link)
                .kind &&
           is_address(link->text, LINK_SIZE);
}
