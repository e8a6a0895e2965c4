#include "server/archive/archive.h"

#include "base/memory.h"
#include "platform/os/clock.h"
#include "platform/os/jobs.h"
#include "server/archive/checks.h"
#include "server/archive/preview.h"
#include "server/archive/spool.h"
#include "server/log.h"

enum {
    VISIT_MICROS = 400000,  /* between two visits to the database, if nothing asks for one */
    STUCK_MICROS = 3000000, /* in one call to it */
    FORGET_MICROS = 1000000,
    MOST_QUESTIONS = 1024,
    MOST_UNCHECKED_UPLOADS = 16,
    MOST_UNSPOOLED = 4096, /* past that, only results are kept while the disk fails */
    STORED_PER_VISIT = 32,
};

struct Archive {
    ArchiveSettings settings;
    char spool[PATH_SIZE], url[PATH_SIZE];
    Job spooler, clerk;
    atomic_bool stopping, database_up;
    atomic_int spooled, unspooled, unchecked_uploads, bad_replays;
    _Atomic int64_t calling_since; /* or 0 */

    /* Growable arrays, under jobs_lock. */
    Errand *to_spool, *questions, *answers;
    Seeker *seekers, *seekers_elsewhere;
    bool has_news_of_seekers;

    /* The spooler's own. */
    Errand *waiting;
    bool disk_failed;

    /* The clerk's own. */
    Sql *sql;
    bool shared_seekers;
    int64_t forgot_at;
};

static Errand *take_all(Errand **list)
{
    jobs_lock();
    Errand *taken = *list;
    *list = NULL;
    jobs_unlock();
    return taken;
}

static void add_to(Errand **list, const Errand *errand)
{
    jobs_lock();
    arrput(*list, *errand);
    jobs_unlock();
}

static void answer(Archive *archive, const Errand *errand)
{
    add_to(&archive->answers, errand);
    archive->settings.wake();
}

static bool is_stuck(const Archive *archive)
{
    int64_t since = archive->calling_since;
    return since && clock_micros() - since > STUCK_MICROS;
}

/* After an error the connection is closed, and the next visit opens another. */
static bool call_ended(Archive *archive, Error error)
{
    archive->calling_since = clock_micros();
    if (error.kind && archive->database_up) log_line("the database is down: %s", error.cause);
    if (!error.kind && !archive->database_up) log_line("the database is up");
    archive->database_up = !error.kind;
    if (!error.kind) return true;
    sql_close(archive->sql);
    archive->sql = NULL;
    return false;
}

static void find_in_spool(char **paths, Errand *question)
{
    for (int i = 0; i < LENGTH_OF(paths) && !question->bytes.size; i++) {
        Errand found;
        if (!strstr(paths_name(paths[i]), question->ask.text) || spool_read(paths[i], &found).kind)
            continue;
        if (found.kind == ERRAND_KEEP_ROUND)
            bytes_put(&question->bytes, found.bytes.at, found.bytes.size);
        errand_free(&found);
    }
}

static bool call_database(Archive *archive, Errand *errand)
{
    return archive->sql &&
           call_ended(archive, database_do(archive->sql, errand, &archive->settings.limits));
}

static void answer_questions(Archive *archive, char **paths, Errand *questions)
{
    for (int i = 0; i < LENGTH_OF(questions); i++) {
        Errand *question = &questions[i];
        bool wants_replay = question->ask.kind == ASK_REPLAY;
        if (wants_replay) find_in_spool(paths, question);
        if (!(wants_replay && question->bytes.size) && !call_database(archive, question))
            question->answer = ANSWER_NO_DATABASE;
        if (question->kind == ERRAND_PREVIEW) preview_title(question->text, &question->bytes);
        answer(archive, question);
    }
    arrfree(questions);
}

/* A file that cannot be read is set aside, so that it holds up no others. */
static void store_file(Archive *archive, const char *path)
{
    Errand errand;
    char kept[PATH_SIZE];
    Error error = spool_read(path, &errand);
    if (error.kind == ERROR_DAMAGED && !storage_keep_aside(path, kept).kind) {
        log_line("%s is damaged, and is now %s", path, kept);
        storage_remove(path);
    }
    bool stored = !error.kind && call_database(archive, &errand);
    bytes_free(&errand.bytes);
    if (!stored) return;
    storage_remove(path);
    archive->spooled--;
    answer(archive, &errand);
}

static Seeker *copy_of(const Seeker *seekers)
{
    Seeker *copy = NULL;
    for (int i = 0; i < LENGTH_OF(seekers); i++) arrput(copy, seekers[i]);
    return copy;
}

/* Only servers that share PostgreSQL have others. */
static void share_seekers(Archive *archive)
{
    jobs_lock();
    Seeker *own = sql_is_postgres(archive->url) ? copy_of(archive->seekers) : NULL;
    jobs_unlock();
    Seeker *others = NULL;
    if (archive->sql)
        call_ended(archive, own || archive->shared_seekers
                                ? database_share_seekers(archive->sql, archive->settings.prefix,
                                                         own, &others)
                                : database_check(archive->sql));
    archive->shared_seekers = own;
    arrfree(own);
    jobs_lock();
    arrfree(archive->seekers_elsewhere);
    archive->seekers_elsewhere = others;
    archive->has_news_of_seekers = true;
    jobs_unlock();
}

/* A player's rounds must be stored before they delete themselves, or those would stay. */
static void store_before_deleting(Archive *archive, const Errand *questions)
{
    bool deletes = false;
    for (int i = 0; i < LENGTH_OF(questions); i++) deletes |= questions[i].ask.kind == ASK_DELETE;
    char **paths = deletes ? spool_list(archive->spool) : NULL;
    for (int i = 0; i < LENGTH_OF(paths) && archive->sql; i++) store_file(archive, paths[i]);
    spool_free_list(paths);
}

static void visit_database(void *context)
{
    Archive *archive = context;
    bool last = archive->stopping;
    archive->calling_since = clock_micros();
    if (!archive->sql) call_ended(archive, database_open(&archive->sql, archive->url));
    Errand *questions = take_all(&archive->questions);
    store_before_deleting(archive, questions);
    char **paths = spool_list(archive->spool);
    archive->spooled = LENGTH_OF(paths);
    answer_questions(archive, paths, questions);
    int count = last ? LENGTH_OF(paths) : int_min(LENGTH_OF(paths), STORED_PER_VISIT);
    for (int i = 0; i < count && archive->sql; i++) store_file(archive, paths[i]);
    bool has_more = archive->sql && count < LENGTH_OF(paths);
    spool_free_list(paths);
    share_seekers(archive);
    if (archive->sql && clock_micros() - archive->forgot_at > FORGET_MICROS) {
        archive->forgot_at = clock_micros();
        call_ended(archive,
                   database_forget(archive->sql, clock_now_ms(), &archive->settings.limits));
    }
    archive->calling_since = 0;
    if (!last) job_repeat_after(&archive->clerk, has_more ? 1 : VISIT_MICROS);
}

static void queue_question(Archive *archive, Errand question)
{
    jobs_lock();
    bool refused = LENGTH_OF(archive->questions) >= MOST_QUESTIONS || is_stuck(archive);
    jobs_unlock();
    if (refused) {
        question.answer = ANSWER_NO_DATABASE;
        answer(archive, &question);
        return;
    }
    add_to(&archive->questions, &question);
    if (archive->database_up) job_request(&archive->clerk, visit_database, archive);
}

static void check_upload(Archive *archive, Errand errand)
{
    archive->unchecked_uploads--;
    if (check_errand(&errand))
        queue_question(archive, errand);
    else
        answer(archive, &errand);
}

static void queue_for_spool(Archive *archive, Errand errand)
{
    bool has_room =
        errand.kind == ERRAND_KEEP_RESULT || LENGTH_OF(archive->waiting) < MOST_UNSPOOLED;
    if (has_room && check_errand(&errand)) {
        arrput(archive->waiting, errand);
        return;
    }
    if (!has_room) errand.answer = ANSWER_NO_DATABASE;
    if (has_room && errand.kind == ERRAND_KEEP_ROUND) {
        log_line("a round does not play back as it was judged, and is not kept");
        archive->bad_replays++;
    }
    archive->unspooled--;
    answer(archive, &errand);
}

static void write_spool(Archive *archive)
{
    while (LENGTH_OF(archive->waiting) > 0) {
        Error error = spool_write(archive->spool, archive->waiting);
        if (error.kind && !archive->disk_failed)
            log_line("cannot write to %s: %s", archive->spool, error.cause);
        archive->disk_failed = error.kind;
        if (error.kind) return;
        bytes_free(&archive->waiting->bytes);
        arrdel(archive->waiting, 0);
        archive->spooled++;
        archive->unspooled--;
        if (archive->database_up) job_request(&archive->clerk, visit_database, archive);
    }
}

static void spool_errands(void *context)
{
    Archive *archive = context;
    Errand *errands = take_all(&archive->to_spool);
    write_spool(archive);
    for (int i = 0; i < LENGTH_OF(errands); i++) {
        (errand_is_spooled(errands[i].kind) ? queue_for_spool : check_upload)(archive, errands[i]);
        write_spool(archive);
    }
    arrfree(errands);
    if (archive->disk_failed && !archive->stopping)
        job_repeat_after(&archive->spooler, VISIT_MICROS);
}

static Error check_folder(const char *spool)
{
    char path[PATH_SIZE];
    paths_join(path, spool, "probe");
    Error error = storage_replace(path, "", 0);
    return error.kind ? error : storage_remove(path);
}

void archive_url(const ArchiveSettings *settings, char url[PATH_SIZE])
{
    if (settings->database)
        snprintf(url, PATH_SIZE, "%s", settings->database);
    else
        paths_join(url, settings->data_folder, "wellfall.sqlite");
}

Error archive_open(Archive **opened, const ArchiveSettings *settings)
{
    Archive *archive = NEW(Archive);
    archive->settings = *settings;
    paths_join(archive->spool, settings->data_folder, "spool");
    archive_url(settings, archive->url);
    Error folder = check_folder(archive->spool);
    Error error = folder.kind ? folder : database_open(&archive->sql, archive->url);
    if (folder.kind || error.kind == ERROR_NEWER || error.kind == ERROR_DAMAGED) {
        free(archive);
        return error_new(error.kind, "cannot use %.60s: %.120s",
                         folder.kind ? settings->data_folder : "the database", error.cause);
    }
    archive->database_up = true;
    call_ended(archive, error);
    job_start(&archive->clerk, visit_database, archive);
    *opened = archive;
    return SUCCESS;
}

static void free_errands(Errand *errands)
{
    for (int i = 0; i < LENGTH_OF(errands); i++) errand_free(&errands[i]);
    arrfree(errands);
}

bool archive_close(Archive *archive)
{
    archive->stopping = true;
    job_request(&archive->spooler, spool_errands, archive);
    job_wait(&archive->spooler);
    if (archive->unspooled) log_line("%d games and results are lost", (int)archive->unspooled);
    jobs_lock();
    arrfree(archive->seekers);
    jobs_unlock();
    job_request(&archive->clerk, visit_database, archive);
    while (job_busy(&archive->clerk) && !is_stuck(archive)) clock_sleep(2000);
    if (job_busy(&archive->clerk)) return false;
    job_wait(&archive->clerk);
    sql_close(archive->sql);
    free_errands(archive->waiting);
    free_errands(archive->questions);
    free_errands(archive->answers);
    arrfree(archive->seekers_elsewhere);
    free(archive);
    return true;
}

void archive_send(Archive *archive, const Errand *errand)
{
    bool spooled = errand_is_spooled(errand->kind);
    if (!spooled && !errand_needs_check(errand)) {
        queue_question(archive, *errand);
    } else if (!spooled && archive->unchecked_uploads >= MOST_UNCHECKED_UPLOADS) {
        Errand refused = *errand;
        refused.answer = ANSWER_BUSY;
        answer(archive, &refused);
    } else {
        ++*(spooled ? &archive->unspooled : &archive->unchecked_uploads);
        add_to(&archive->to_spool, errand);
        job_request(&archive->spooler, spool_errands, archive);
    }
}

/* Questions do not wait behind a call that is stuck. */
Errand *archive_take_answers(Archive *archive)
{
    Errand *stale = is_stuck(archive) ? take_all(&archive->questions) : NULL;
    Errand *answers = take_all(&archive->answers);
    for (int i = 0; i < LENGTH_OF(stale); i++) {
        stale[i].answer = ANSWER_NO_DATABASE;
        arrput(answers, stale[i]);
    }
    arrfree(stale);
    return answers;
}

void archive_share_seekers(Archive *archive, const Seeker *own, Seeker **others)
{
    Seeker *copy = copy_of(own);
    jobs_lock();
    arrfree(archive->seekers);
    archive->seekers = copy;
    if (archive->has_news_of_seekers || is_stuck(archive)) {
        arrfree(*others);
        *others = archive->seekers_elsewhere;
        archive->seekers_elsewhere = NULL;
    }
    archive->has_news_of_seekers = false;
    jobs_unlock();
}

ArchiveStatus archive_status(const Archive *archive)
{
    return (ArchiveStatus){archive->database_up && !is_stuck(archive), int_max(archive->spooled, 0),
                           archive->unspooled, archive->bad_replays};
}
