#include "base/memory.h"
#include "disk.h"
#include "input/gamepad/mapping_file.h"

#define GUID "03000000091200000100000000010000"
#define LINE(fields) GUID ",Any name," fields "\n"

static const PadInfo GENERIC = {.name = "Generic USB Pad", .guid = GUID, .raw = {4, 12, 1}};

static Messages messages;

/* The fields of the mapping that is found, or "none". */
static const char *found_for(PadInfo pad, const char *variable)
{
    static char line[PAD_MAPPING_SIZE];
    messages_free(&messages);
    PadMapping mapping;
    if (!pad_mappings_find(&pad, variable, "db.txt", &mapping, &messages)) return "none";
    pad_mapping_write(&mapping, &pad, line);
    assert_memory_equal(line, pad.guid, 32);
    *strstr(line, "platform:") = '\0';
    return line + 34 + strlen(pad.name);
}

static const char *found(const char *variable)
{
    return found_for(GENERIC, variable);
}

TEST(the_variable_wins_over_the_file_and_a_later_line_over_an_earlier)
{
    assert_string_equal(found(NULL), "none");
    assert_int_equal(LENGTH_OF(messages.lines), 0);
    put("db.txt", LINE("a:b1") LINE("a:b2,platform:Linux,") LINE("a:b3,platform:Mac OS X,"));
    assert_string_equal(found(""), "a:b2,");
    assert_string_equal(found(LINE("a:b4") "03000000091200000200000000010000,B,a:b5"), "a:b4,");
}

TEST(a_file_may_be_typed_loosely)
{
    put("db.txt",
        "\xEF\xBB\xBF # pads\r\n\r\nxinput,X,a:b9,\r\n"
        "\t03000000AB1200000100000000010000 , Pad , A: B1 , b:b0,x:, Platform: linux\r\n");
    PadInfo pad = {.name = "Pad", .guid = "03000000ab1200000100000000010000", .raw = GENERIC.raw};
    assert_string_equal(found_for(pad, NULL), "a:b1,b:b0,");
    assert_int_equal(LENGTH_OF(messages.lines), 0);
}

TEST(a_checksum_need_not_match_but_one_that_does_wins)
{
    PadInfo pad = GENERIC;
    strcpy(pad.name, "123456789"); /* whose CRC-16/ARC is the check value 0xBB3D */
    put("db.txt", "0300aaaa091200000100000000010000,Other,a:b1\n");
    assert_string_equal(found_for(pad, NULL), "a:b1,");
    put("db.txt", "03003dbb091200000100000000010000,Ours,a:b2\n");
    assert_string_equal(found_for(pad, "0300aaaa091200000100000000010000,Other,a:b1"), "a:b2,");
    assert_string_equal(found_for(pad, LINE("a:b3,crc:aaaa")), "a:b2,");
    assert_string_equal(found_for(pad, LINE("a:b3,crc:bb3d")), "a:b3,");
}

TEST(another_version_is_a_last_resort_and_another_driver_is_none)
{
    const char *newer = "03000000091200000100000011010000,Newer,a:b1";
    assert_string_equal(found(newer), "a:b1,");
    assert_string_equal(found("03000000091200000100000000810000,Renumbered,a:b1"), "none");
    assert_string_equal(found("03000000091200000100000000016800,Through hidapi,a:b1"), "none");
    PadInfo known_to_glfw = GENERIC;
    known_to_glfw.mapped = true;
    assert_string_equal(found_for(known_to_glfw, newer), "none");
    put("db.txt", LINE("a:b2"));
    assert_string_equal(found(newer), "a:b2,");
}

TEST(a_line_is_fitted_to_the_pad)
{
    static const char *const CASES[][2] = {
        {LINE("a:b0,b:b1,x:b2,guide:b12,misc1:b3,paddle1:b4"), "a:b0,b:b1,x:b2,"},
        {LINE("+leftx:h0.2,-leftx:h0.8,+lefty:h0.4,-lefty:h0.1"),
         "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"},
        {LINE("+leftx:+a0,-leftx:-a0,+lefty:-a1,-lefty:+a1"), "leftx:a0,lefty:a1~,"},
        {LINE("x:b0,+rightx:b1,-rightx:b2,+righty:b3,-righty:b4"),
         "x:b0,y:b4,back:b1,righttrigger:b3,"},
        {LINE("lefttrigger:+a2,righttrigger:-a2"), "lefttrigger:+a2,righttrigger:-a2,"},
        {LINE("a:a2~,b:a3,dpup:-a1,righty:a0~"), "a:a2~,b:a3,dpup:-a1,righty:a0~,"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_string_equal(found(CASES[i][0]), CASES[i][1]);
        assert_int_equal(LENGTH_OF(messages.lines), 0);
    }
}

TEST(a_pad_may_have_more_buttons_than_are_counted)
{
    PadInfo pad = {.name = "Pad", .guid = GUID, .raw.button_count = RAW_BUTTONS};
    assert_string_equal(found_for(pad, LINE("a:b1,dpup:b117")), "a:b1,dpup:b117,");
}

TEST(a_touchpad_does_not_get_its_pads_line)
{
    PadInfo part = {.name = "Pad", .guid = GUID, .raw = {2, 4, 0}};
    put("db.txt", LINE("a:b0,b:b1,x:b2,y:b3,back:b8,start:b9,dpup:h0.1,leftx:a0,rightx:a3"));
    assert_string_equal(found_for(part, NULL), "none");
    assert_string_equal(messages.lines[0], "db.txt:1: Pad lacks too much of what this line names");
    strcpy(part.name, "Pad Touchpad");
    assert_string_equal(found_for(part, LINE("a:b0,b:b1")), "none");
    assert_int_equal(LENGTH_OF(messages.lines), 0);
}

TEST(mistakes_are_named_and_the_rest_is_used)
{
    put("db.txt", "0300,Short,a:b0\n" LINE("a:b0,b:q1,x:b999,y:h0,start:b3") GUID);
    assert_string_equal(found(NULL), "a:b0,start:b3,");
    assert_int_equal(LENGTH_OF(messages.lines), 3);
    assert_non_null(strstr(messages.lines[0], "db.txt:1: expected a GUID"));
    assert_non_null(strstr(messages.lines[1], "db.txt:2: 'b:q1' is left out"));
}

TEST(a_learned_line_is_added_and_wins)
{
    assert_true(pad_mappings_save("new/db.txt", GUID ",Pad,a:b1,", NULL));
    assert_string_equal(text_of("new/db.txt"), GUID ",Pad,a:b1,\n");
    put("db.txt", "# mine\r\n" GUID ",Old,a:b0");
    assert_true(pad_mappings_save("db.txt", GUID ",Pad,a:b1,", NULL));
    assert_string_equal(text_of("db.txt"), "# mine\r\n" GUID ",Old,a:b0\r\n" GUID ",Pad,a:b1,\r\n");
    assert_string_equal(found(NULL), "a:b1,");
}

TEST(a_file_that_cannot_be_read_is_left_alone)
{
    put_bytes("db.txt", "a\0b", 3);
    assert_string_equal(found(LINE("a:b0")), "a:b0,");
    assert_false(pad_mappings_save("db.txt", GUID ",Pad,a:b1,", &messages));
    assert_int_equal(LENGTH_OF(messages.lines), 2);
    assert_memory_equal(text_of("db.txt"), "a\0b", 3);
}

static PadState state_by(const char *line, RawPad raw)
{
    PadInfo pad = {.name = "Pad", .guid = GUID, .raw = {4, RAW_BUTTONS, 1}};
    PadMapping mapping;
    assert_true(pad_mappings_find(&pad, line, "db.txt", &mapping, NULL));
    return pad_mapping_apply(&mapping, &raw);
}

TEST(every_kind_of_source_reads_as_the_line_says)
{
    const char *line = LINE("a:a2~,b:a3,x:b117,dpup:-a1,dpleft:h0.8,lefttrigger:+a0,"
                            "righttrigger:-a0,righty:a1~");
    PadState rest = state_by(line, (RawPad){0});
    assert_int_equal(rest.buttons, 0);
    assert_memory_equal(rest.axes, PAD_AT_REST.axes, sizeof rest.axes);

    RawPad raw = {.axes = {-0.75F, -1, -1, 1}, .hats = {9}};
    raw_pad_press(&raw, 117);
    PadState pushed = state_by(line, raw);
    assert_int_equal(pushed.buttons,
                     1 << PAD_SOUTH | 1 << PAD_EAST | 1 << PAD_WEST | 1 << PAD_UP | 1 << PAD_LEFT);
    const float axes[] = {0, 0, 0, 1, -1, 0.5F};
    assert_memory_equal(pushed.axes, axes, sizeof axes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_variable_wins_over_the_file_and_a_later_line_over_an_earlier),
        SCRATCH_TEST(a_file_may_be_typed_loosely),
        SCRATCH_TEST(a_checksum_need_not_match_but_one_that_does_wins),
        SCRATCH_TEST(another_version_is_a_last_resort_and_another_driver_is_none),
        SCRATCH_TEST(a_line_is_fitted_to_the_pad),
        SCRATCH_TEST(a_pad_may_have_more_buttons_than_are_counted),
        SCRATCH_TEST(a_touchpad_does_not_get_its_pads_line),
        SCRATCH_TEST(mistakes_are_named_and_the_rest_is_used),
        SCRATCH_TEST(a_learned_line_is_added_and_wins),
        SCRATCH_TEST(a_file_that_cannot_be_read_is_left_alone),
        SCRATCH_TEST(every_kind_of_source_reads_as_the_line_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
