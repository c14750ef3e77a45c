#include "io/ffmpeg.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum { MAX_ARGUMENTS = 64, MAX_OPTIONS = 1024, MAX_MESSAGE = 600 };

/* Left to itself ffmpeg converts by BT.601 and sets no tag, while players assume BT.709. */
#define BT709(pixel_format)                                                                        \
    "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int,"                \
    "format=" pixel_format                                                                         \
    ",setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv "                  \
    "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv "
#define EVEN_SIDES "crop=trunc(iw/2)*2:trunc(ih/2)*2:0:0,"
#define H264 "-c:v libx264 -crf 16 -preset veryfast -movflags +faststart -f mp4"
#define VP9 "-c:v libvpx-vp9 -crf 20 -b:v 0 -row-mt 1 -cpu-used 4 -f webm"
#define PRORES "-c:v prores_ks -profile:v 4444 -vendor apl0 -f mov"
/* A palette for each frame: one for the whole clip would hold every frame in memory. */
#define GIF                                                                                        \
    "split[frame][sample];[sample]palettegen=stats_mode=single[palette];"                          \
    "[frame][palette]paletteuse=new=1:dither=bayer:bayer_scale=4 -f gif"

/* The filters, and then the encoder's options. */
static const char *recipe(const FrameSinkPlan *plan) {
    switch (plan->format) {
    case FRAMES_MP4:
        return EVEN_SIDES BT709("yuv420p") H264;
    case FRAMES_WEBM:
        return plan->transparent ? BT709("yuva420p") VP9 : BT709("yuv420p") VP9;
    case FRAMES_MOV:
        return plan->transparent ? BT709("yuva444p10le") PRORES : BT709("yuv444p10le") PRORES;
    default:
        return GIF;
    }
}

bool ffmpeg_check(Error *error) {
    return child_program_exists("ffmpeg") ||
           fail_running(error, "video needs the ffmpeg program, which is not on the PATH; install "
                               "it, or write a PNG sequence such as frame_%%04d.png");
}

static bool say_cropping(const FrameSinkPlan *plan, int width, int height, Error *error) {
    if (plan->format != FRAMES_MP4)
        return true;
    if (width < 2 || height < 2)
        return fail_input(error, "%s: an MP4 must be at least 2x2", plan->path);
    if (width % 2 || height % 2)
        fprintf(stderr, "billow: MP4 needs even sides, so %dx%d is cropped to %dx%d\n", width,
                height, width & ~1, height & ~1);
    return true;
}

bool ffmpeg_start(Ffmpeg *ffmpeg, const FrameSinkPlan *plan, int width, int height, Error *error) {
    *ffmpeg = (Ffmpeg){0};
    SafeFile *file = &ffmpeg->file;
    if (!say_cropping(plan, width, height, error) || !safe_file_open(file, plan->path, error))
        return false;

    /* Without -xerror, a disk that fills as the file is completed still gives exit status 0. */
    char options[MAX_OPTIONS];
    int length =
        snprintf(options, sizeof options,
                 "ffmpeg -y -xerror -loglevel error -nostats -progress pipe:1 -f rawvideo -pix_fmt "
                 "rgba -s %dx%d -framerate %d -i - -fflags +bitexact -vf %s",
                 width, height, plan->fps, recipe(plan));
    /* A GIF's frames start on the nearest hundredth. This makes the last end on a whole second. */
    if (plan->format == FRAMES_GIF)
        snprintf(options + length, sizeof options - length, " -final_delay %ld",
                 100 - lround(100 - 100.0 / plan->fps));
    const char *arguments[MAX_ARGUMENTS] = {0};
    int count = 0;
    char *rest;
    for (char *word = strtok_r(options, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        arguments[count++] = word;
    /* The prefix keeps a colon or a leading dash from being read as a protocol or an option. */
    char target[PATH_MAX + sizeof "file:"];
    snprintf(target, sizeof target, "file:%s", *file->temporary ? file->temporary : file->path);
    arguments[count] = target;
    return child_start(&ffmpeg->child, arguments, error);
}

static bool report_failure(const Ffmpeg *ffmpeg, int status, Error *error) {
    char message[MAX_MESSAGE];
    size_t length = fread(message, 1, sizeof message - 1, ffmpeg->child.complaints);
    while (length > 0 && message[length - 1] == '\n')
        length--;
    message[length] = '\0';
    if (WIFSIGNALED(status))
        error_set(error, ERROR_RUNNING, "ffmpeg was stopped by a signal (%s)%s%s",
                  strsignal(WTERMSIG(status)), length ? ": " : "", message);
    else if (length)
        error_set(error, ERROR_RUNNING, "ffmpeg failed: %s", message);
    else
        error_set(error, ERROR_RUNNING, "ffmpeg ended with status %d before encoding every frame",
                  WEXITSTATUS(status));
    return fail_within(error, "cannot write %s", ffmpeg->file.path);
}

bool ffmpeg_write(Ffmpeg *ffmpeg, const uint8_t *rgba, size_t size, Error *error) {
    if (fwrite(rgba, 1, size, ffmpeg->child.input) != size)
        return report_failure(ffmpeg, child_wait(&ffmpeg->child), error);
    ffmpeg->frames++;
    return true;
}

static long frames_encoded(FILE *progress) {
    static const char key[] = "frame=";
    long frames = 0;
    for (char line[256]; fgets(line, sizeof line, progress);)
        if (strncmp(line, key, sizeof key - 1) == 0)
            frames = strtol(line + sizeof key - 1, NULL, 10);
    return frames;
}

bool ffmpeg_finish(Ffmpeg *ffmpeg, Error *error) {
    int status = child_wait(&ffmpeg->child);
    if (status != 0 || frames_encoded(ffmpeg->child.output) != ffmpeg->frames)
        return report_failure(ffmpeg, status, error);
    return safe_file_commit(&ffmpeg->file, error);
}

void ffmpeg_free(Ffmpeg *ffmpeg) {
    child_free(&ffmpeg->child);
    safe_file_abandon(&ffmpeg->file);
}
