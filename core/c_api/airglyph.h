/* airglyph: recognises sketches that are drawn in the air. Valid C99; link with -lairglyph.
 *
 * Text is UTF-8. A function that can fail returns a status, and then leaves its outputs alone
 * unless it says otherwise. Any function may be called from any thread at any time, except that a
 * recogniser must not be in use when it is destroyed. */
#ifndef AIRGLYPH_H
#define AIRGLYPH_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C. */
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum ag_status {
    AG_OK = 0,
    AG_INVALID_ARGUMENT = 1, /* A null pointer, a value out of range, or too small a buffer. */
    AG_BAD_DATA = 2,         /* A file, template or name that cannot be used. */
    AG_OUT_OF_MEMORY = 3,
    AG_INTERNAL_ERROR = 4
} ag_status;

/* Why this thread's last failed call failed. It lasts until the thread's next failure. */
const char* ag_last_error(void);

const char* ag_version(void);

/* On the canvas: x to the drawer's right, y up, z toward the drawer, in any unit; t in seconds. */
typedef struct ag_point {
    double x, y, z, t;
} ag_point;

typedef struct ag_sketch {
    const ag_point* points; /* Those of all strokes, one stroke after another. */
    const size_t* stroke_sizes;
    size_t stroke_count;
} ag_sketch;

/* Recognisers ------------------------------------------------------------------------------- */

typedef struct ag_recognizer ag_recognizer;

/* All zero, like a null pointer to it, means the defaults. */
typedef struct ag_options {
    const char* recognizer; /* "field", "n-protractor", "n-gss", "q" or "p-plus". */
    int free_rotation;
    int match_stroke_count;
    int quick_search; /* Keeps $N near a millisecond with templates of over four strokes. */
    int has_threshold;
    double threshold; /* The least score to accept, from 0 to 1. */
} ag_options;

ag_status ag_create_empty(const ag_options* options, ag_recognizer** out);
ag_status ag_create_built_in(const ag_options* options, ag_recognizer** out);

/* Templates may be in any format that the airglyph program reads. All recognisers but "field" leave
 * out those that are only a dot from the front. */
ag_status ag_create_from_file(const char* path, const ag_options* options, ag_recognizer** out);
ag_status ag_create_from_memory(const void* bytes, size_t size, const ag_options* options,
                                ag_recognizer** out);

/* Null is allowed. */
void ag_destroy(ag_recognizer* recognizer);

/* After templates change, the next recognition takes longer, as it prepares them. */
ag_status ag_add_template(ag_recognizer* recognizer, const char* label, const ag_sketch* sketch);
ag_status ag_remove_template(ag_recognizer* recognizer, size_t index);
ag_status ag_count_templates(const ag_recognizer* recognizer, size_t* out);

/* Labels last as long as their recogniser. */
ag_status ag_template_label(const ag_recognizer* recognizer, size_t index, const char** out);

/* Writes the templates as a sketch file, whole or not at all. */
ag_status ag_save(const ag_recognizer* recognizer, const char* path);

/* The same into memory, with no closing zero. *size is set even if `capacity` is too small; pass a
 * null buffer to ask for it. */
ag_status ag_save_to_memory(const ag_recognizer* recognizer, void* buffer, size_t capacity,
                            size_t* size);

typedef struct ag_guess {
    const char* label;
    size_t template_index;
    double distance; /* In the recogniser's own measure. */
    double score;    /* From 0 to 1; higher is better. */
} ag_guess;

typedef struct ag_answer {
    size_t guess_count;
    const char* reason; /* Why there are no guesses, or null. It lasts for ever. */
    int accepted;       /* Whether the first guess is near enough to count. */
    int approximate;    /* Whether stroke orders were searched, not all tried. */
} ag_answer;

/* Writes the `capacity` (at least 1) nearest classes, best first. A sketch that cannot be compared,
 * such as a dot, is no failure: it gets a reason. Once a thread has seen sketches as large, this
 * does not allocate. */
ag_status ag_recognize(const ag_recognizer* recognizer, const ag_sketch* sketch, ag_guess* guesses,
                       size_t capacity, ag_answer* answer);

/* From the world to the canvas -------------------------------------------------------------- */

/* In both, y is up and x is right. */
typedef enum ag_axes {
    AG_AXES_OPENXR = 0, /* Right-handed, looking along -z, as in Godot too. */
    AG_AXES_UNITY = 1   /* Left-handed, looking along +z. */
} ag_axes;

typedef struct ag_pose {
    double x, y, z;
    double qx, qy, qz, qw;
} ag_pose;

/* Puts a sketch that was drawn in the world on its canvas, as seen from `head`. `out` takes as many
 * points as the sketch has, and may be the sketch's own. */
ag_status ag_to_canvas(const ag_sketch* world, const ag_pose* head, ag_axes axes, ag_point* out);

/* Whole motions ----------------------------------------------------------------------------- */

typedef enum ag_hand { AG_HAND_LEFT = 0, AG_HAND_RIGHT = 1 } ag_hand;

typedef struct ag_rotation {
    double x, y, z, w;
} ag_rotation;

/* A sketch, and who moved how. Start from all zero and set `size`; any pointer may stay null. */
typedef struct ag_motion {
    size_t size; /* sizeof(ag_motion), so that later releases can add to it. */
    ag_sketch sketch;
    const ag_hand* hands;            /* One for each stroke. */
    const ag_rotation* orientations; /* The controller's, one for each point. */
    const ag_pose* head;             /* If given, all is in the world, in metres, along `axes`. */
    ag_axes axes;
    const ag_pose* canvas; /* Otherwise, how the canvas lies in the body's frame. */
} ag_motion;

/* As ag_add_template and ag_recognize. The template keeps all but the head, and ag_save writes it.
 * Both allocate. */
ag_status ag_add_motion(ag_recognizer* recognizer, const char* label, const ag_motion* motion);
ag_status ag_recognize_motion(const ag_recognizer* recognizer, const ag_motion* motion,
                              ag_guess* guesses, size_t capacity, ag_answer* answer);

/* Gives a template on its canvas. out->size must be set. What it points to lasts until this thread
 * calls the function again. */
ag_status ag_template_motion(const ag_recognizer* recognizer, size_t index, ag_motion* out);

/* Features ---------------------------------------------------------------------------------- */

#define AG_FEATURE_COUNT 15

/* The name of each column; null past the last. */
const char* ag_feature_name(size_t column);

typedef struct ag_feature_options {
    int untimed; /* Ignore t, and give NaN for velocity, acceleration and jerk. */
    int literal_arctangent;
    size_t resample;       /* Points, from 2 to 100000; 0 for none. */
    double smooth_seconds; /* From 0.001 to 1; 0 for none. */
} ag_feature_options;

/* Writes AG_FEATURE_COUNT values for each point of one stroke, or for each resampled point.
 * `capacity` is how many rows `out` has room for. `options` may be null. */
ag_status ag_features(const ag_point* points, size_t count, const ag_feature_options* options,
                      double* out, size_t capacity);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,readability-identifier-naming) */

#endif
