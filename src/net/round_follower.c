#include "net/round_follower.h"

#include "base/memory.h"

/* A queue is played a tick faster for each so many ticks in it. A batch has about six. */
enum { TICKS_PER_SPEED = 15 };

void follower_start(RoundFollower *follower, RecordedGame *wells, int own)
{
    *follower = (RoundFollower){.own = own};
    live_round_start(&follower->round, wells);
}

void follower_free(RoundFollower *follower)
{
    live_round_free(&follower->round);
    for (int well = 0; well < MAX_WELLS; well++) bytes_free(&follower->queues[well].steps);
}

void follower_queue(RoundFollower *follower, int well, Reader steps)
{
    StepQueue *queue = &follower->queues[well];
    if (steps.at == steps.end) return;
    bytes_put(&queue->steps, steps.at, (size_t)(steps.end - steps.at));
    Step step;
    Error error;
    while (steps.at < steps.end && !follower->broken) {
        follower->broken =
            !step_read(&steps, &step, &error) || (step.kind == STEP_WAIT && step.values[0] < 1);
        if (step.kind == STEP_WAIT) queue->ticks += step.values[0];
    }
}

void follower_read(RoundFollower *follower, const Bytes *log)
{
    for (LogEntry entry; !follower->broken && round_log_next(log, &follower->read, &entry);) {
        if (entry.kind == LOG_PIECES || entry.kind == LOG_GAPS)
            follower->broken = !live_round_take_deal(&follower->round, entry);
        else if (entry.kind == LOG_END)
            follower->ended = true;
        else if (entry.kind >= follower->round.count)
            follower->broken = entry.kind != LOG_HEADER;
        else if (entry.kind != follower->own)
            follower_queue(follower, entry.kind, entry.content);
    }
}

/* Plays up to so many ticks, with the actions that follow them. Returns whether it played any. */
static bool play_queue(RoundFollower *follower, int well, int64_t ticks)
{
    StepQueue *queue = &follower->queues[well];
    bool played = false;
    while (queue->played < queue->steps.size && !follower->broken) {
        Reader reader = {queue->steps.at + queue->played, queue->steps.at + queue->steps.size,
                         false};
        Step step;
        Error error;
        step_read(&reader, &step, &error); /* follower_queue has checked it */
        if (step.kind == STEP_WAIT && ticks-- == 0) break;
        Ruling ruling = live_round_play(&follower->round, well, &step);
        follower->broken = ruling == RULING_REFUSE;
        if (ruling != RULING_PLAY) break;
        played = true;
        if (step.kind == STEP_WAIT && ++queue->waited < step.values[0]) continue;
        queue->waited = 0;
        queue->played = (size_t)(reader.at - queue->steps.at);
    }
    if (queue->played == queue->steps.size) queue->played = queue->steps.size = 0;
    return played;
}

void follower_tick(RoundFollower *follower)
{
    for (int well = 0; well < follower->round.count; well++) {
        int64_t queued = follower->queues[well].ticks - follower->round.wells[well].game.tick;
        play_queue(follower, well, 1 + (queued > 0 ? queued : 0) / TICKS_PER_SPEED);
    }
}

/* A well stops where it needs a step of another's, so they take turns. */
void follower_catch_up(RoundFollower *follower)
{
    for (bool played = true; played;) {
        played = false;
        for (int well = 0; well < follower->round.count; well++)
            played |= play_queue(follower, well, INT64_MAX);
    }
}

Bytes round_log_replay(const Bytes *log)
{
    RoundHeader header;
    LogEntry entry;
    Bytes file = {0};
    if (!round_log_next(log, &(size_t){0}, &entry) || !round_header_read(&header, entry))
        return file;
    RecordedGame *wells = allocate(MAX_WELLS * sizeof *wells);
    RoundFollower follower;
    recorded_start(wells, &header.setup);
    follower_start(&follower, wells, NO_WELL);
    follower_read(&follower, log);
    follower_catch_up(&follower);
    if (!recorded_ended(wells)) wells[0].ending = ENDING_QUIT;
    if (!follower.broken)
        file = recorded_replay(wells, header.setup.started_ms +
                                          recorded_result(wells).length * 1000 / TICKS_PER_SECOND);
    follower_free(&follower);
    for (int well = 0; well < MAX_WELLS; well++) recorded_free(&wells[well]);
    free(wells);
    return file;
}
