/* Names a sketch with the built-in ten.
 *
 *   cc recognize.c $(pkg-config --cflags --libs airglyph) */
#include <airglyph.h>
#include <stdio.h>

int main(void) {
    /* A triangle and a line down from its top, drawn half a metre in front of someone's face. */
    ag_point points[] = {{0, 1.6, -0.5, 0}, {-0.2, 1.3, -0.5, 0}, {0.2, 1.3, -0.5, 0},
                         {0, 1.6, -0.5, 0}, {0, 1.6, -0.5, 0},    {0.02, 1.3, -0.5, 0}};
    const size_t stroke_sizes[] = {4, 2};
    const ag_sketch sketch = {points, stroke_sizes, 2};
    const ag_pose head = {0, 1.6, 0, 0, 0, 0, 1};

    ag_recognizer* recognizer = NULL;
    ag_guess guesses[3];
    ag_answer answer;
    if (ag_create_built_in(NULL, &recognizer) != AG_OK ||
        ag_to_canvas(&sketch, &head, AG_AXES_OPENXR, points) != AG_OK ||
        ag_recognize(recognizer, &sketch, guesses, 3, &answer) != AG_OK) {
        fprintf(stderr, "%s\n", ag_last_error());
        ag_destroy(recognizer);
        return 1;
    }
    if (!answer.accepted) puts("no match");
    for (size_t i = 0; i < answer.guess_count; ++i)
        printf("%s %.4f\n", guesses[i].label, guesses[i].score);
    ag_destroy(recognizer);
    return 0;
}
