#include "base/utf8.h"
#include "check.h"

static const struct {
    const char *text;
    uint32_t character;
    size_t length;
} CASES[] = {
    {"\x7F", 0x7F, 1},
    {"\xC2\x80", 0x80, 2},
    {"\xDF\xBF", 0x7FF, 2},
    {"\xE0\xA0\x80", 0x800, 3},
    {"\xED\x9F\xBF", 0xD7FF, 3},
    {"\xEE\x80\x80", 0xE000, 3},
    {"\xEF\xBF\xBD", 0xFFFD, 3},
    {"\xF0\x90\x80\x80", 0x10000, 4},
    {"\xF4\x8F\xBF\xBF", 0x10FFFF, 4},
    {"\x80", UTF8_INVALID, 1},             /* no first byte */
    {"\xC1\xBF", UTF8_INVALID, 1},         /* overlong */
    {"\xE0\x9F\xBF", UTF8_INVALID, 1},     /* overlong */
    {"\xF0\x8F\xBF\xBF", UTF8_INVALID, 1}, /* overlong */
    {"\xED\xA0\x80", UTF8_INVALID, 1},     /* a surrogate */
    {"\xF4\x90\x80\x80", UTF8_INVALID, 1}, /* too high */
    {"\xF5\x80\x80\x80", UTF8_INVALID, 1}, /* too high */
    {"\xE9t", UTF8_INVALID, 1},            /* Latin-1 */
    {"\xE9\x9A\"", UTF8_INVALID, 2},
    {"\xC3", UTF8_CUT, 1},
    {"\xF0\x9F\x98", UTF8_CUT, 3},
};

TEST(each_limit_of_the_encoding_is_exact)
{
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const char *text = CASES[i].text;
        assert_int_equal(utf8_next(&text), CASES[i].character);
        assert_int_equal(text - CASES[i].text, CASES[i].length);
    }
}

TEST(the_valid_length_ends_at_the_first_fault)
{
    assert_int_equal(utf8_valid_length(""), 0);
    assert_int_equal(utf8_valid_length("é階"), 5);
    assert_int_equal(utf8_valid_length("é\xF4t"), 2);
    assert_int_equal(utf8_valid_length("é\xE9\x9A"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_limit_of_the_encoding_is_exact),
        cmocka_unit_test(the_valid_length_ends_at_the_first_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
