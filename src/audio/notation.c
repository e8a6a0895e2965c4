#include "audio/notation.h"

#include <assert.h>
#include <string.h>

int line_bars(const char *line)
{
    int bars = 1;
    for (; *line; line++) bars += *line == '|';
    return bars;
}

static Span bar_text(const char *line, int bar)
{
    for (bar %= line_bars(line); bar > 0; line++) bar -= *line == '|';
    return (Span){line, line + strcspn(line, "|")};
}

/* Returns false if no word is left. */
static bool take_word(Span *rest, Span *word)
{
    *word = span_before(span_trim(*rest), " ");
    rest->start = word->end;
    return span_length(*word) > 0;
}

int line_words(const char *line, int bar)
{
    int count = 0;
    for (Span rest = bar_text(line, bar), word; take_word(&rest, &word);) count++;
    return count;
}

Word line_word(const char *line, int bar, int step, int steps)
{
    Span rest = bar_text(line, bar), text;
    Word word = {.text = rest};
    int words = line_words(line, bar), index = 0;
    assert(words > 0);
    for (; take_word(&rest, &text); index++) {
        int at = index * steps / words;
        if (*text.start == '-') continue;
        if (at > step) break;
        word = (Word){.text = text, .starts = at == step};
    }
    word.steps = index * steps / words - step;
    return word;
}

Pitch word_in_chord(Span word, const Scale *chord, int octave, int above)
{
    for (const char *mark = word.start + 1; mark < word.end; mark++)
        octave += *mark == ',' ? -1 : 1;
    return scale_pitch(chord, octave, (*word.start - '1') / 2 + above);
}
