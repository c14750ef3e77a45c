#include <math.h>

#include "bench/bench.h"
#include "support/check.h"
#include "support/sheet.h"

#ifdef HAVE_JOLT
#include "bench/jolt/sheet.h"
#endif

/* Plain substepping is given no more substeps than it needs to stay under this. */
#define MOST_STRETCH 0.02f

static void step(void *context) {
    Sheet *sheet = context;
    bw_cloth_step(sheet->cloth, &sheet->params, NULL);
}

static Sheet open_settled(int side, bool tethers) {
    Sheet sheet = sheet_open(sheet_shape(side, side));
    sheet.params.tethers = tethers;
    sheet.params.sag = 0.98f * MOST_STRETCH;
    use_threads(2);
    sheet_settle(&sheet);
    return sheet;
}

static double percent(const Sheet *sheet) {
    return 100 * bw_cloth_stretch(sheet->cloth);
}

static bool too_stretched(const Sheet *sheet) {
    return !(bw_cloth_stretch(sheet->cloth) < MOST_STRETCH);
}

static void time_per_link(Sheet *sheet) {
    const int substeps = bw_cloth_substeps(sheet->cloth, &sheet->params);
    const double links = 2.0 * sheet->points - sheet->shape.columns - sheet->shape.rows;
    const double ns = bench_ms((Work){step, sheet}, 41) * 1e6 / (links * substeps);
    bench_row((Row){"cloth 256², a link in a substep, motion included", "ns", ns, "limit", 1, 1,
                    bench_text("stretch %.2f%%", percent(sheet)), too_stretched(sheet)});
}

#ifdef HAVE_JOLT
/* Settles it, and leaves its positions in `plain`, so that one function measures both. */
static JoltSheet *settle_jolt(Sheet *plain, int iterations) {
    JoltSheet *jolt = jolt_sheet_create(&plain->shape, plain->state.position, plain->params.gravity,
                                        0.3f, iterations);
    for (int tick = 0; tick < 36; tick++)
        jolt_sheet_step(jolt);
    jolt_sheet_read(jolt, plain->state.position);
    require(bw_cloth_write(plain->cloth, &plain->state));
    return jolt;
}

/* Stretch falls with the square of the iterations, so one trial tells the fewest that will do. */
static void time_jolt(Sheet *ours, Sheet *plain, Row *row) {
    const int trial = bw_cloth_substeps(plain->cloth, &plain->params);
    jolt_sheet_destroy(settle_jolt(plain, trial));
    const int iterations = (int)ceil(trial * sqrt(percent(plain) / (100 * MOST_STRETCH)));
    JoltSheet *jolt = settle_jolt(plain, iterations);
    bench_pair_ms((Work){step, ours}, (Work){jolt_sheet_step, jolt}, 15, &row->ours, &row->other);
    row->accuracy = bench_text("stretch %.2f%%; Jolt %.2f%% in %d iterations", percent(ours),
                               percent(plain), iterations);
    jolt_sheet_destroy(jolt);
}
#else
static void time_jolt(Sheet *ours, Sheet *plain, Row *row) {
    (void)plain;
    row->ours = bench_ms((Work){step, ours}, 15);
    row->accuracy = bench_text("stretch %.2f%%", percent(ours));
}
#endif

static void against_jolt(Sheet *ours, Sheet *plain) {
    Row row = {"cloth 256², stretch under 2%", .against = "Jolt, no tethers", .goal = 12};
    const double plain_ms = bench_ms((Work){step, plain}, 15), plain_percent = percent(plain);
    time_jolt(ours, plain, &row);
    row.inaccurate = too_stretched(ours);
    bench_row(row);
    bench_row((Row){"cloth 256², without our tethers", NULL, plain_ms, row.against, row.other, 0,
                    bench_text("stretch %.2f%%", plain_percent)});
}

static void against_one_thread(const Sheet *start) {
    Sheet one = sheet_open(start->shape), two = sheet_open(start->shape);
    one.params = two.params = start->params;
    require(bw_cloth_write(one.cloth, &start->state) && bw_cloth_write(two.cloth, &start->state));
    Row row = {"cloth 512², two threads", .against = "one thread", .goal = 1.7};
    bench_pair_ms((Work){step, &two, 2}, (Work){step, &one, 1}, 41, &row.ours, &row.other);
    sheet_run(&one, 0);
    sheet_run(&two, 0);
    row.inaccurate = !sheet_equals(&one, &two);
    row.accuracy = row.inaccurate ? "other bits" : "same bits";
    bench_row(row);
    sheet_close(&one);
    sheet_close(&two);
}

static void against_plain(Sheet *ours, Sheet *plain) {
    Row row = {"cloth 512², stretch under 2%", .against = "our plain substepping", .goal = 3};
    bench_pair_ms((Work){step, ours}, (Work){step, plain}, 15, &row.ours, &row.other);
    row.accuracy = bench_text("stretch %.2f%%; plain %.2f%%", percent(ours), percent(plain));
    row.inaccurate = too_stretched(ours);
    bench_row(row);

    use_threads(2);
    const float our_pull = sheet_pull(ours, 250), plain_pull = sheet_pull(plain, 250);
    row.work = "cloth 512², held and tearing";
    bench_pair_ms((Work){step, ours}, (Work){step, plain}, 15, &row.ours, &row.other);
    row.accuracy = bench_text("tears at a pull of %.0f; plain %.0f", our_pull, plain_pull);
    row.inaccurate = our_pull >= 250;
    bench_row(row);
}

void bench_cloth(void) {
    Sheet ours = open_settled(256, true), plain = open_settled(256, false);
    time_per_link(&plain);
    against_jolt(&ours, &plain);
    sheet_close(&ours);
    sheet_close(&plain);

    ours = open_settled(512, true);
    plain = open_settled(512, false);
    against_plain(&ours, &plain);
    against_one_thread(&ours);
    sheet_close(&ours);
    sheet_close(&plain);
}
