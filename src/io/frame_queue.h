/* A small ring of frames, and a thread that empties it while the next frame is rendered. */
#pragma once

#include <stdint.h>

#include "base/error.h"

typedef struct FrameQueue FrameQueue;

/* Called on the queue's thread, where every signal is blocked. Frames are numbered from 0. */
typedef bool FrameConsumer(void *context, long number, uint8_t *frame, Error *error);

FrameQueue *frame_queue_create(size_t frame_size, FrameConsumer *consume, void *context,
                               Error *error);

/* Copies a frame in, waiting for room. Fails once the consumer has failed. */
bool frame_queue_push(FrameQueue *queue, const uint8_t *frame, Error *error);

/* Waits until every frame has been consumed. */
bool frame_queue_drain(FrameQueue *queue, Error *error);

/* Drops the frames that are still waiting. NULL is allowed. */
void frame_queue_destroy(FrameQueue *queue);
