/* The songs as they are written, without a sound. */
#include "audio/notation.h"
#include "audio/sequencer.h"
#include "check.h"

#include <stdio.h>
#include <string.h>

static void assert_word(Word word, const char *text, bool starts, int steps)
{
    char read[16];
    span_copy(word.text, read, sizeof read);
    assert_string_equal(read, text);
    assert_int_equal(word.starts, starts);
    assert_int_equal(word.steps, steps);
}

TEST(words_share_a_bar_and_a_line_goes_round)
{
    const char *line = "G4 - A4 |  . F#5 - - 1' x ";
    assert_int_equal(line_bars(line), 2);
    assert_word(line_word(line, 0, 0, 12), "G4", true, 8);
    assert_word(line_word(line, 0, 5, 12), "G4", false, 3);
    assert_word(line_word(line, 0, 8, 12), "A4", true, 4);
    assert_word(line_word(line, 1, 2, 12), "F#5", true, 6);
    assert_word(line_word(line, 3, 11, 12), "x", false, 1);
}

TEST(names_give_pitches_and_chords)
{
    assert_int_equal(pitch_named(span_of("C4")), 60);
    assert_int_equal(pitch_named(span_of("F#5")), 78);
    assert_int_equal(pitch_named(span_of("Bb3")), 58);
    assert_float_equal(pitch_hertz(57), 220, 0.001);
    assert_int_equal(scale_named(span_of("Gmaj9")).count, 0);

    Scale chord = scale_named(span_of("Bbm7"));
    const char *words[] = {"1", "3", "5", "7", "1'", "5,"};
    const Pitch pitches[] = {58, 61, 65, 68, 70, 53};
    for (int i = 0; i < 6; i++)
        assert_int_equal(word_in_chord(span_of(words[i]), &chord, 4, 0), pitches[i]);
    assert_true(scale_has(&chord, 41) && !scale_has(&chord, 42));
}

/* `signs` are the characters that a word of the line may begin with. */
static void check_line(const Song *song, const char *line, const char *signs)
{
    for (int bar = 0; bar < line_bars(line); bar++) {
        int words = line_words(line, bar);
        bool good = words > 0 && song->steps % words == 0;
        for (int step = 0; good && step < song->steps; step++)
            good = strchr(signs, *line_word(line, bar, step, song->steps).text.start);
        if (!good) fail_msg("%s, bar %d of: %s", song->name, bar + 1, line);
    }
}

/* A note a semitone above one of the chord's is the harshest. It may pass, but not start a bar. */
static void check_melody(const Song *song, const char *melody, const char *chords)
{
    assert_int_equal(line_bars(melody), line_bars(chords));
    check_line(song, melody, "ABCDEFG.");
    for (int bar = 0; bar < line_bars(melody); bar++) {
        Span first = line_word(melody, bar, 0, song->steps).text;
        Scale chord = scale_named(line_word(chords, bar, 0, song->steps).text);
        if (*first.start == '.' || scale_has(&chord, pitch_named(first))) continue;
        if (scale_has(&chord, pitch_named(first) - 1))
            fail_msg("%s, bar %d of: %s", song->name, bar + 1, melody);
    }
}

static void check_section(const Song *song, const Section *section)
{
    check_line(song, section->chords, "ABCDEFG");
    check_melody(song, section->theme, section->chords);
    if (section->descant) check_melody(song, section->descant, section->chords);
}

TEST(every_bar_is_well_written)
{
    for (WorldId world = 0; world < WORLD_COUNT; world++) {
        const Song *song = song_of(world);
        assert_int_equal(song->steps % song->beats, 0);
        for (int i = 0; i < SONG_SECTIONS && song->sections[i].chords; i++)
            check_section(song, &song->sections[i]);
        check_section(song, &song->ending);
        for (const Part *part = song->parts; part < song->parts + song_parts(song); part++)
            if (part->role == PATTERN) check_line(song, part->pattern, "1357*xo>.");
    }
}

/* Takes one step, and returns its seconds. */
static float step_in_key(Sequencer *sequencer, Mood mood)
{
    Sequencer at = *sequencer;
    Scale key = song_key(at.song);
    SongStep step = sequencer_step(sequencer, mood);
    bool good = key.count == 7 && step.chord.count >= 3;
    for (int i = 0; i < step.chord.count; i++)
        good = good && scale_has(&key, scale_pitch(&step.chord, 4, i));
    for (int i = 0; i < step.count; i++) good = good && scale_has(&key, step.notes[i].pitch);
    if (!good) fail_msg("%s, verse %d, bar %d", at.song->name, at.verse + 1, at.bar + 1);
    return step.seconds;
}

TEST(each_song_keeps_to_its_key_and_lasts_three_minutes_before_it_repeats)
{
    for (WorldId world = 0; world < WORLD_COUNT; world++) {
        for (int half = 0; half <= 2; half++) {
            Sequencer sequencer = {.song = song_of(world)};
            Mood mood = {(float)half / 2, true};
            float seconds = 0;
            do seconds += step_in_key(&sequencer, mood);
            while (sequencer.verse + sequencer.bar + sequencer.step > 0);
            assert_true(seconds > (half == 0 ? 180 : world == WORLD_PLAIN ? 120 : 165));

            sequencer_resolve(&sequencer);
            while (!sequencer_finished(&sequencer)) step_in_key(&sequencer, mood);
        }
    }
}

static float notes_a_second(const Song *song, float build)
{
    Sequencer sequencer = {.song = song};
    float notes = 0, seconds = 0;
    while (seconds < 120) {
        SongStep step = sequencer_step(&sequencer, (Mood){.build = build});
        notes += (float)step.count;
        seconds += step.seconds;
    }
    return notes / seconds;
}

TEST(each_third_of_the_build_adds_a_fifth_more_notes)
{
    for (WorldId world = 0; world < WORLD_COUNT; world++) {
        for (int third = 0; third < 3; third++) {
            float before = notes_a_second(song_of(world), (float)third / 3);
            float after = notes_a_second(song_of(world), (float)(third + 1) / 3);
            if (after < 1.2F * before) fail_msg("world %d: %g, then %g", world, before, after);
        }
    }
}

static bool is_drum(Timbre timbre)
{
    return timbre >= KICK && timbre <= CYMBAL;
}

TEST(each_world_has_drums_and_its_own_key_mode_metre_tempo_and_instruments)
{
    for (WorldId world = WORLD_MEADOW; world < WORLD_COUNT; world++) {
        const Song *song = song_of(world);
        bool drums = false;
        for (int i = 0; i < song_parts(song); i++)
            drums = drums || (is_drum(song->parts[i].timbre) && song->parts[i].from == 0);
        assert_true(drums);

        for (WorldId earlier = WORLD_MEADOW; earlier < world; earlier++) {
            const Song *other = song_of(earlier);
            assert_int_not_equal(song_key(song).root, song_key(other).root);
            assert_string_not_equal(strchr(song->key, ' '), strchr(other->key, ' '));
            assert_true(song->beats != other->beats || song->steps != other->steps);
            assert_true(song->tempo[0] != other->tempo[0]);
            assert_int_not_equal(song->parts[0].timbre, other->parts[0].timbre);
            assert_int_not_equal(song->steering.timbre, other->steering.timbre);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_share_a_bar_and_a_line_goes_round),
        cmocka_unit_test(names_give_pitches_and_chords),
        cmocka_unit_test(every_bar_is_well_written),
        cmocka_unit_test(each_song_keeps_to_its_key_and_lasts_three_minutes_before_it_repeats),
        cmocka_unit_test(each_third_of_the_build_adds_a_fifth_more_notes),
        cmocka_unit_test(each_world_has_drums_and_its_own_key_mode_metre_tempo_and_instruments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
