#include "corners/sgf_syntax.h"

#include "base/words.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool sgf_refuse(Error *error, const char *format, ...)
{
    error->kind = ERROR_DAMAGED;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);
    for (char *c = error->cause; *c; c++)
        if (*c < ' ' || *c > '~') *c = '?';
    return false;
}

/* Skips white space, and returns the next byte or EOF. */
static int peek(Span *text)
{
    while (text->start < text->end && isspace((unsigned char)*text->start)) text->start++;
    return text->start < text->end ? (unsigned char)*text->start : EOF;
}

/* Moves from a '[' to just after its ']'. If there is none, it returns false and does not move. */
static bool skip_value(Span *text)
{
    bool escaped = false;
    for (const char *c = text->start; c < text->end; c++) {
        if (*c == ']' && !escaped) {
            text->start = c + 1;
            return true;
        }
        escaped = *c == '\\' && !escaped;
    }
    return false;
}

bool sgf_take_property(Span *node, SgfProperty *property)
{
    if (!isalnum(peek(node))) return false;
    *property = (SgfProperty){0};
    for (size_t i = 0; node->start < node->end && isalnum((unsigned char)*node->start);
         i++, node->start++)
        if (i < sizeof property->name - 1) property->name[i] = *node->start;
    if (peek(node) != '[') return false;
    property->values.start = node->start;
    while (peek(node) == '[')
        if (!skip_value(node)) return false;
    property->values.end = node->start;
    return true;
}

bool sgf_take_mark(Span *text, char mark)
{
    if (peek(text) != mark) return false;
    text->start++;
    return true;
}

bool sgf_take_node(Span *main_line, Span *node)
{
    while (peek(main_line) == '(') main_line->start++;
    if (peek(main_line) != ';') return false;
    node->start = ++main_line->start;
    for (SgfProperty skipped; sgf_take_property(main_line, &skipped);) continue;
    node->end = main_line->start;
    return true;
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

bool sgf_take_value(Span *values, char *value, size_t size)
{
    if (peek(values) != '[') return false;
    const char *c = values->start + 1;
    skip_value(values);
    size_t length = 0;
    for (; *c != ']' && length < size; c++) {
        bool escaped = *c == '\\';
        c += escaped;
        c += c[0] == '\r' && c[1] == '\n';
        if (escaped && (*c == '\r' || *c == '\n')) continue; /* a soft line break */
        value[length++] = (char)((unsigned char)*c < ' ' ? ' ' : *c);
    }
    if (length == size) {
        do length--;
        while (length > 0 && continues_character(value[length]));
    }
    value[length] = '\0';
    return true;
}

void sgf_join_values(Span values, char joined[SGF_VALUE_SIZE])
{
    joined[0] = '\0';
    for (char value[SGF_VALUE_SIZE]; sgf_take_value(&values, value, sizeof value);)
        words_append(joined, SGF_VALUE_SIZE, "%s%.100s", *joined ? "," : "", value);
}

static bool refuse_at(Error *error, Span file, const char *at, const char *problem)
{
    int line = 1;
    for (const char *c = file.start; c < at; c++) line += *c == '\n';
    return sgf_refuse(error, "line %d: %s", line, problem);
}

/* Steps over the next mark or property, given the one before. Returns NULL, or the problem. */
static const char *step(Span *text, int before, int next)
{
    const char *cut_short = "the file is cut short, before the game's last ')'";
    if (next == EOF) return cut_short;
    if (before == '(' && next != ';') return "a '(' must be followed by ';'";
    if (before == ')' && next != '(' && next != ')') return "only '(' or ')' may follow a ')'";
    if (next == '(' || next == ')' || next == ';') {
        text->start++;
        return NULL;
    }
    SgfProperty property;
    if (sgf_take_property(text, &property)) return NULL;
    if (!isalnum(next)) return "a property such as B[e10], a ';' or a parenthesis belongs here";
    if (peek(text) == EOF) return cut_short;
    return peek(text) == '[' ? "a '[' is never closed" : "a property has no value in [ ]";
}

bool sgf_main_line(Span file, Span *main_line, Error *error)
{
    Span text = file;
    if (text.end - text.start >= 3 && memcmp(text.start, "\xEF\xBB\xBF", 3) == 0) text.start += 3;
    if (peek(&text) == EOF) return sgf_refuse(error, "it is empty");
    if (peek(&text) != '(')
        return sgf_refuse(error, "it is not SGF, which is UTF-8 and opens with '('");

    /* The main line takes the first of any variations, so the first ')' ends it. */
    *main_line = (Span){text.start, NULL};
    int depth = 0;
    int before = EOF;
    do {
        int next = peek(&text);
        if (next == ')' && !main_line->end) main_line->end = text.start;
        const char *problem = step(&text, before, next);
        if (problem) return refuse_at(error, file, text.start, problem);
        depth += (next == '(') - (next == ')');
        if (depth > CORNERS_SGF_MAX_DEPTH)
            return sgf_refuse(error, "its variations nest more than %d deep",
                              CORNERS_SGF_MAX_DEPTH);
        before = next;
    } while (depth > 0);
    return true;
}
