/* chunk RULES.twrules SEED [X Y]: prints a map's cells as rows of numbers, floor after floor. With
 * X and Y, it is that chunk of the endless world. Layers and objects go to standard error. */
#include <stdio.h>
#include <stdlib.h>
#include <tilewave/tilewave.h>

static void print(const tw_map* map) {
    const int width = tw_map_width(map);
    const int count = width * tw_map_height(map) * tw_map_depth(map);
    for (int i = 0; i < count; ++i)
        printf("%d%c", tw_map_cells(map)[i], (i + 1) % width == 0 ? '\n' : ',');
    for (int layer = 0; layer < tw_layer_count(map); ++layer) {
        fprintf(stderr, "%s:", tw_layer_name(map, layer));
        for (int i = 0; i < count; ++i)
            if (tw_layer_cells(map, layer)[i] != TW_NO_TILE)
                fprintf(stderr, " %d=%d", i, tw_layer_cells(map, layer)[i]);
        fprintf(stderr, "\n");
    }
    for (int i = 0; i < tw_object_count(map); ++i)
        fprintf(stderr, "%s at %.2f,%.2f\n", tw_object_name(map, i), tw_object_x(map, i),
                tw_object_y(map, i));
}

int main(int argc, char** argv) {
    if (argc != 3 && argc != 5) {
        fprintf(stderr, "Usage: chunk RULES.twrules SEED [X Y]\n");
        return 2;
    }
    tw_rules* rules = tw_rules_load(argv[1]);
    tw_request* request = tw_request_new();
    tw_request_seed(request, strtoull(argv[2], NULL, 10));
    if (argc == 5) tw_request_at(request, atoi(argv[3]), atoi(argv[4]));
    tw_map* map = rules != NULL ? tw_generate(rules, request) : NULL;
    const int is_solved = tw_map_status(map) == TW_SOLVED;
    if (is_solved)
        print(map);
    else
        fprintf(stderr, "%s\n", map == NULL ? tw_last_error() : "There is no map.");
    tw_map_free(map);
    tw_request_free(request);
    tw_rules_free(rules);
    return is_solved ? 0 : 1;
}
