#include "base/memory.h"
#include "check.h"
#include "net/server_address.h"

#include <string.h>

TEST(an_address_is_read_as_people_type_or_paste_it)
{
    static const char *const CASES[][3] = {
        {"example.org", "https://example.org", ""},
        {" HTTPS://Example.ORG:443/ \r\n", "https://example.org", ""},
        {"192.168.1.5:8000", "http://192.168.1.5:8000", ""},
        {"attic.local", "http://attic.local", ""},
        {"[::1]:8000/", "http://[::1]:8000", ""},
        {"wss://example.org/Well/index.html", "https://example.org/Well", ""},
        {"<http://localhost:8000/?room=bcdfgh>", "http://localhost:8000", "BCDFGH"},
        {"\u00a0https://example.org/?utm_source=x&room=BCDFGHJ.", "https://example.org", "BCDFGHJ"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        ServerAddress address;
        char room[ROOM_CODE_SIZE];
        assert_int_equal(server_address_parse(&address, CASES[i][0], room).kind, ERROR_NONE);
        assert_string_equal(address.origin, CASES[i][1]);
        assert_string_equal(room, CASES[i][2]);
    }
}

TEST(any_other_text_is_refused_with_its_cause)
{
    static const char *const CASES[][2] = {{"", "not an address"},
                                           {"two words", "not an address"},
                                           {"ann@example.org", "not an address"},
                                           {"example.org:0", "port"},
                                           {"example.org:65536", "port"},
                                           {"ftp://example.org", "neither"},
                                           {"example.org/a b", "its path"},
                                           {"[::1", "not an address"}};
    ServerAddress address;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_non_null(
            strstr(server_address_parse(&address, CASES[i][0], NULL).cause, CASES[i][1]));
    char endless[3000] = "";
    memset(endless, 'a', sizeof endless - 1);
    assert_int_equal(server_address_parse(&address, endless, NULL).kind, ERROR_TOO_LARGE);
}

TEST(a_code_may_have_small_letters_spaces_and_dashes)
{
    char code[ROOM_CODE_SIZE];
    assert_true(room_code_parse(code, " bcd-FGh\n"));
    assert_string_equal(code, "BCDFGH");
    assert_false(room_code_parse(code, "BCDFG") || room_code_parse(code, "BCDFGHJK") ||
                 room_code_parse(code, "BCDFG1"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_address_is_read_as_people_type_or_paste_it),
        cmocka_unit_test(any_other_text_is_refused_with_its_cause),
        cmocka_unit_test(a_code_may_have_small_letters_spaces_and_dashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
