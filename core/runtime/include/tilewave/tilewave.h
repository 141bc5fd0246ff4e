/* Tilewave's run-time library for C, and for any language that can call C. It wraps runtime.h,
 * whose comments hold here too. Later releases only add to it.
 *
 * Nothing throws. A function that fails returns NULL or 0, and tw_last_error() says why. Whatever a
 * function returns a handle to must be freed; strings and arrays last as long as their handle. Text
 * is UTF-8. Rules and maps never change, so threads may share them. */
#ifndef TILEWAVE_H
#define TILEWAVE_H

/* NOLINTBEGIN: this is C, with C's names */
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(TILEWAVE_BUILDS_C)
#define TW_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define TW_API __attribute__((visibility("default")))
#else
#define TW_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tw_rules tw_rules;
typedef struct tw_request tw_request;
typedef struct tw_map tw_map;

enum { TW_SOLVED, TW_IMPOSSIBLE, TW_GAVE_UP, TW_CANCELLED };
enum { TW_NO_TILE = 0xFFFF, TW_ANY_VARIANT = -1 };

/* Of the last call that failed on this thread. */
TW_API const char* tw_last_error(void);

TW_API tw_rules* tw_rules_load(const char* path);
TW_API tw_rules* tw_rules_parse(const void* bytes, size_t size);
TW_API void tw_rules_free(tw_rules* rules);
TW_API int tw_tile_count(const tw_rules* rules);
TW_API const char* tw_tile_name(const tw_rules* rules, int tile);
TW_API int tw_tile_variant(const tw_rules* rules, int tile);

/* What is not set is as it was in the editor. The setters return 1 if all is well. A request may be
 * changed and used again, by one run at a time. */
TW_API tw_request* tw_request_new(void);
TW_API void tw_request_free(tw_request* request);
TW_API int tw_request_seed(tw_request* request, uint64_t seed);
TW_API int tw_request_size(tw_request* request, int width, int height, int depth);
/* Asks for the chunk of the endless world that starts at that cell. */
TW_API int tw_request_at(tw_request* request, int x, int y);
TW_API int tw_request_pin(tw_request* request, int x, int y, int z, const char* tile, int variant);
TW_API int tw_request_budget(tw_request* request, uint64_t choices);
TW_API int tw_request_threads(tw_request* request, unsigned threads);
/* Any thread may call these two during a run. A request that is cancelled stays so. */
TW_API int tw_request_cancel(const tw_request* request);
TW_API double tw_request_progress(const tw_request* request);

/* These return a map even if it is not solved, so ask for its status. */
TW_API tw_map* tw_generate(const tw_rules* rules, const tw_request* request);
TW_API tw_map* tw_mend(const tw_rules* rules, const tw_map* map, const tw_request* request);
TW_API void tw_map_free(tw_map* map);

/* NULL counts as TW_GAVE_UP. */
TW_API int tw_map_status(const tw_map* map);
TW_API int tw_map_width(const tw_map* map);
TW_API int tw_map_height(const tw_map* map);
TW_API int tw_map_depth(const tw_map* map);
/* Tiles, along x, then y, then z. */
TW_API const uint16_t* tw_map_cells(const tw_map* map);

/* Pieces and roads, from the bottom up. A cell with none has TW_NO_TILE. */
TW_API int tw_layer_count(const tw_map* map);
TW_API const char* tw_layer_name(const tw_map* map, int layer);
TW_API const uint16_t* tw_layer_cells(const tw_map* map, int layer);

/* An object's position is in cells. */
TW_API int tw_object_count(const tw_map* map);
TW_API const char* tw_object_name(const tw_map* map, int object);
TW_API const char* tw_object_class(const tw_map* map, int object);
TW_API double tw_object_x(const tw_map* map, int object);
TW_API double tw_object_y(const tw_map* map, int object);

#ifdef __cplusplus
}
#endif
/* NOLINTEND */

#endif
