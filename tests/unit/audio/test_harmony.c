/* The pitches that are heard, against those that are written. */
#include "audio/notation.h"
#include "audio/sequencer.h"
#include "studio.h"

#include <math.h>
#include <string.h>

/* Overtones and drums lie partly outside the key. Noise would give 7 / 12. */
static const double IN_KEY = 0.9;

static bool is_keynote(const Song *song, Pitch pitch)
{
    return (pitch - song_key(song).root) % OCTAVE == 0;
}

/* The share of the tape's power that lies on the notes of the scale, a fifth of a second at a
 * time. Below middle C that is too short to tell semitones apart. */
static double share_in(const Studio *studio, Scale scale, double from, double to)
{
    double inside = 0, all = 0;
    for (int slice = 0; slice < (to - from) * 5; slice++) {
        for (Pitch pitch = C4; pitch <= B6; pitch++) {
            double power =
                studio_power(studio, from + slice * 0.2, from + slice * 0.2 + 0.2, pitch);
            inside += scale_has(&scale, pitch) ? power : 0;
            all += power;
        }
    }
    return inside / all;
}

/* The share of the theme's notes in the tape's first seconds that are the strongest pitch from
 * middle C up as they start. */
static double share_of_theme_heard(const Studio *studio, double from, double seconds)
{
    AudioScene scene = studio->request.scene;
    Song solo = *song_of(scene.world);
    memset(solo.parts, 0, sizeof solo.parts);
    solo.parts[0] = (Part){.role = THEME, .decibels = -1};
    Sequencer sequencer = {.song = &solo};
    int notes = 0, heard = 0;
    for (double at = from; at < from + seconds;) {
        SongStep step = sequencer_step(&sequencer, (Mood){.build = scene.build});
        if (step.count > 0) {
            double until = at + fmin(step.notes[0].held, 0.3);
            heard += studio_strongest(studio, at, until, C4) == step.notes[0].pitch;
            notes++;
        }
        at += step.seconds;
    }
    return (double)heard / notes;
}

TEST(the_meadow_starts_with_its_tune)
{
    const double beats[] = {0, 1.5, 2, 3, 5, 5.5, 6, 7, 8, 8.5, 9};
    const Pitch tune[] = {71, 74, 79, 76, 74, 72, 74, 71, 67, 71, 69};
    Studio *studio = studio_playing(state, WORLD_MEADOW, 0);
    studio_record(studio, 7, 0.1);
    for (int i = 0; i < 11; i++) {
        double at = beats[i] * 60 / 84;
        assert_int_equal(studio_strongest(studio, at, at + 0.3, C4), tune[i]);
    }
}

TEST(the_theme_is_what_is_heard_and_the_rest_is_in_key)
{
    for (WorldId world = 0; world < WORLD_COUNT; world++) {
        for (int build = 0; build <= 1; build++) {
            Studio *studio = studio_playing(state, world, (float)build);
            studio_record(studio, 31, 0.1);
            double theme = share_of_theme_heard(studio, 0, 30);
            double in_key = share_in(studio, song_key(song_of(world)), 0, 15);
            print_message("%-8s build %d: theme %.0f%%, in key %.1f%%\n", song_of(world)->name,
                          build, 100 * theme, 100 * in_key);
            assert_true(theme >= 0.9 && in_key > IN_KEY);
        }
    }
}

static Scale chord_at(WorldId world, double seconds)
{
    Sequencer sequencer = {.song = song_of(world)};
    for (double at = 0;;) {
        SongStep step = sequencer_step(&sequencer, (Mood){.build = 1});
        at += step.seconds;
        if (at > seconds) return step.chord;
    }
}

enum { MOVES = 60 };
static const double BETWEEN_MOVES = 0.229; /* so that none falls on a bar line */

/* Records the music twice, and leaves on the tape only what the cues added. */
static Studio *record_steering(void **state, WorldId world)
{
    static Stereo music[TAPE_SAMPLES];
    Studio *studio = studio_playing(state, world, 1);
    studio_record(studio, MOVES * BETWEEN_MOVES, BETWEEN_MOVES);
    memcpy(music, studio->tape, sizeof music);

    studio = studio_playing(state, world, 1);
    for (int move = 0; move < MOVES; move++) {
        cues_add(&studio->request.cues, (Cue){.kind = move % 10 == 9 ? CUE_TURN : CUE_MOVE});
        studio_record(studio, BETWEEN_MOVES, BETWEEN_MOVES);
    }
    for (int i = 0; i < studio->length; i++) {
        studio->tape[i].left -= music[i].left;
        studio->tape[i].right -= music[i].right;
    }
    return studio;
}

static double seconds_until_heard(const Studio *studio, double from)
{
    int start = (int)lround(from * SAMPLE_RATE), i = start;
    while (i < studio->length && fabsf(studio->tape[i].left) < 0.005F) i++;
    return (double)(i - start) / SAMPLE_RATE;
}

TEST(steering_plays_a_melody_at_once_on_the_chord_that_is_heard)
{
    int foreign_to_later = 0;
    for (WorldId world = 0; world < WORLD_COUNT; world++) {
        Studio *studio = record_steering(state, world);
        int changes = 0;
        Pitch last = 0;
        for (int move = 0; move < MOVES; move++) {
            double at = (double)move * studio->length / MOVES / SAMPLE_RATE;
            assert_true(seconds_until_heard(studio, at) < 0.003);
            Pitch pitch = studio_strongest(studio, at, at + 0.1, C4 - OCTAVE);
            Scale heard = chord_at(world, at), later = chord_at(world, at + 0.3);
            if (!scale_has(&heard, pitch)) fail_msg("world %d, move %d: %d", world, move, pitch);
            foreign_to_later += !scale_has(&later, pitch);
            changes += pitch != last;
            last = pitch;
        }
        assert_true(changes > MOVES * 3 / 4);
    }
    assert_true(foreign_to_later > 10); /* so a chord from another moment would not have done */
}

/* When the ending's last bar begins, for a win at that time: it waits for the next beat. */
static double last_bar_at(const Song *song, double win)
{
    Sequencer sequencer = {.song = song};
    Mood mood = {.build = 1};
    double seconds = 0;
    while (seconds < win || !sequencer_on_beat(&sequencer))
        seconds += sequencer_step(&sequencer, mood).seconds;
    sequencer_resolve(&sequencer);
    while (sequencer.bar < line_bars(song->ending.chords) - 1)
        seconds += sequencer_step(&sequencer, mood).seconds;
    return seconds;
}

TEST(the_win_ends_on_the_tonic_and_rests_until_a_new_game)
{
    for (WorldId world = 0; world < WORLD_COUNT; world++) {
        const Song *song = song_of(world);
        Studio *studio = studio_playing(state, world, 1);
        double win = 4 + 0.3 * world;
        studio_record(studio, win, 0.1);
        studio->request.scene.music = false;
        studio->request.scene.won = true;
        studio_record(studio, 20, 0.1);
        assert_false(studio->sounding);

        double last = last_bar_at(song, win) + 0.25; /* once its notes have risen */
        Scale key = song_key(song);
        Scale tonic = {key.root, 3, {0, key.intervals[2], key.intervals[4]}};
        assert_true(share_in(studio, tonic, last - 1.8, last - 0.8) < 0.7); /* it is a cadence */
        assert_true(share_in(studio, tonic, last, last + 5) > 0.85);
        assert_true(is_keynote(song, studio_strongest(studio, last - 0.5, last + 1, C2 - 3)));
        Measures heard = studio_measure(studio);
        assert_true(heard.audible > last + 1.5 && heard.audible < last + 8 && heard.click < 1e-4);

        studio->request.scene = (AudioScene){.music = true, .world = world};
        studio_record(studio, 5.5, 0.1);
        assert_true(share_of_theme_heard(studio, 0, 5) >= 0.9);
    }
}

TEST(a_win_is_not_played_to_someone_who_has_heard_no_music)
{
    Studio *studio = *state;
    studio->request.scene = (AudioScene){.world = WORLD_MEADOW, .won = true};
    studio_record(studio, 1, 0.1);
    assert_true(studio_measure(studio).peak == 0 && !studio->sounding);
}

TEST(the_next_world_waits_for_the_ending_but_a_new_game_does_not)
{
    Studio *studio = studio_playing(state, WORLD_ORBIT, 1);
    studio_record(studio, 2, 0.1);
    studio->request.scene = (AudioScene){.world = WORLD_MEADOW, .won = true};
    studio_record(studio, 4, 0.1);
    studio->request.scene = (AudioScene){.music = true, .world = WORLD_MEADOW};
    studio_record(studio, 6, 0.1);
    assert_true(share_in(studio, song_key(&ORBIT_SONG), 3, 6) > IN_KEY);
    assert_true(share_in(studio, song_key(&MEADOW_SONG), 8, 11) > IN_KEY);
    assert_true(studio_measure(studio).click < 1e-4);
}

TEST(a_change_of_world_goes_from_key_to_key_without_a_click)
{
    Studio *studio = studio_playing(state, WORLD_ORBIT, 1);
    studio_record(studio, 3, 0.1);
    for (WorldId world = 0; world < WORLD_COUNT; world++) {
        studio->request.scene.world = world;
        studio_record(studio, 4, 0.1);
        double start = 3 + 4.0 * world;
        assert_true(share_in(studio, song_key(song_of(world)), start + 1.2, start + 3.7) > IN_KEY);
    }
    assert_true(studio_measure(studio).click < 1e-4);
}

TEST(effects_take_the_key_of_a_world_chosen_as_the_music_stops)
{
    Studio *studio = studio_playing(state, WORLD_MEADOW, 0);
    studio_record(studio, 1, 0.1);
    studio->request.scene = (AudioScene){.world = WORLD_ORBIT};
    studio_record(studio, 2, 0.1);
    cues_add(&studio->request.cues, (Cue){.kind = CUE_COUNT_IN, .amount = 1});
    studio_record(studio, 0.2, 0.1);
    assert_true(is_keynote(&ORBIT_SONG, studio_strongest(studio, 3, 3.1, C4)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(the_meadow_starts_with_its_tune),
        STUDIO_TEST(the_theme_is_what_is_heard_and_the_rest_is_in_key),
        STUDIO_TEST(steering_plays_a_melody_at_once_on_the_chord_that_is_heard),
        STUDIO_TEST(the_win_ends_on_the_tonic_and_rests_until_a_new_game),
        STUDIO_TEST(a_win_is_not_played_to_someone_who_has_heard_no_music),
        STUDIO_TEST(the_next_world_waits_for_the_ending_but_a_new_game_does_not),
        STUDIO_TEST(a_change_of_world_goes_from_key_to_key_without_a_click),
        STUDIO_TEST(effects_take_the_key_of_a_world_chosen_as_the_music_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
