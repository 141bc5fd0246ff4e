// tilewave.h, on runtime.h. It is the one source of the shared library.
#include <array>
#include <string_view>

#include <tilewave/runtime.h>
#include <tilewave/tilewave.h>

using namespace tilewave::runtime;

// NOLINTBEGIN(readability-identifier-naming): the names are C's
struct tw_rules {
    Rules rules;
};
struct tw_request {
    Request request;
    Progress progress;
};
struct tw_map {
    Map map;
};

namespace {

/// It is of a fixed size, so that keeping a message cannot fail.
thread_local std::array<char, 1024> lastError;

/// Returns what the work does, or a zero if it throws.
template <typename Work>
auto guarded(const Work& work) noexcept -> decltype(work()) {
    try {
        return work();
    } catch (const std::exception& error) {
        lastError[std::string_view(error.what()).copy(lastError.data(), lastError.size() - 1)] = 0;
        return {};
    }
}

template <typename Value>
Value* given(Value* pointer) {
    if (pointer == nullptr)
        throw Error("An argument is null. Check what the call before returned.");
    return pointer;
}

template <typename Item>
const Item& itemOf(const std::vector<Item>& items, int position) {
    if (position < 0 || position >= std::ssize(items))
        throw Error("There is no tile, layer or object of that number. They count from 0.");
    return items[position];
}

template <typename Change>
int changed(tw_request* request, const Change& change) {
    return guarded([&] {
        change(given(request)->request);
        return 1;
    });
}

}  // namespace

const char* tw_last_error() {
    return lastError.data();
}

tw_rules* tw_rules_load(const char* path) {
    return guarded(
        [&] { return new tw_rules{Rules::load(reinterpret_cast<const char8_t*>(given(path)))}; });
}

tw_rules* tw_rules_parse(const void* bytes, size_t size) {
    return guarded([&] {
        return new tw_rules{Rules::parse({static_cast<const std::byte*>(given(bytes)), size})};
    });
}

void tw_rules_free(tw_rules* rules) {
    delete rules;
}

int tw_tile_count(const tw_rules* rules) {
    return guarded([&] { return int(given(rules)->rules.tiles().size()); });
}

const char* tw_tile_name(const tw_rules* rules, int tile) {
    return guarded([&] { return itemOf(given(rules)->rules.tiles(), tile).name.c_str(); });
}

int tw_tile_variant(const tw_rules* rules, int tile) {
    return guarded([&] { return itemOf(given(rules)->rules.tiles(), tile).variant; });
}

tw_request* tw_request_new() {
    return guarded([&] { return new tw_request; });
}

void tw_request_free(tw_request* request) {
    delete request;
}

int tw_request_seed(tw_request* request, uint64_t seed) {
    return changed(request, [&](Request& own) { own.seed = seed; });
}

int tw_request_size(tw_request* request, int width, int height, int depth) {
    return changed(request, [&](Request& own) { own.size = Size{width, height, depth}; });
}

int tw_request_at(tw_request* request, int x, int y) {
    return changed(request, [&](Request& own) { own.at = Place{x, y}; });
}

int tw_request_pin(tw_request* request, int x, int y, int z, const char* tile, int variant) {
    return changed(request, [&](Request& own) {
        own.pins.push_back({x, y, z, given(tile),
                            variant == TW_ANY_VARIANT ? std::nullopt : std::optional(variant)});
    });
}

int tw_request_budget(tw_request* request, uint64_t choices) {
    return changed(request, [&](Request& own) { own.budget = choices; });
}

int tw_request_threads(tw_request* request, unsigned threads) {
    return changed(request, [&](Request& own) { own.threads = threads; });
}

int tw_request_cancel(const tw_request* request) {
    return guarded([&] {
        given(request)->progress.cancel();
        return 1;
    });
}

double tw_request_progress(const tw_request* request) {
    return guarded([&] { return given(request)->progress.done(); });
}

tw_map* tw_generate(const tw_rules* rules, const tw_request* request) {
    return guarded([&] {
        return new tw_map{
            given(rules)->rules.generate(given(request)->request, given(request)->progress)};
    });
}

tw_map* tw_mend(const tw_rules* rules, const tw_map* map, const tw_request* request) {
    return guarded([&] {
        return new tw_map{given(rules)->rules.mend(given(map)->map, given(request)->request,
                                                   given(request)->progress)};
    });
}

void tw_map_free(tw_map* map) {
    delete map;
}

int tw_map_status(const tw_map* map) {
    return map == nullptr ? TW_GAVE_UP : int(map->map.status);
}

int tw_map_width(const tw_map* map) {
    return guarded([&] { return given(map)->map.size.width; });
}

int tw_map_height(const tw_map* map) {
    return guarded([&] { return given(map)->map.size.height; });
}

int tw_map_depth(const tw_map* map) {
    return guarded([&] { return given(map)->map.size.depth; });
}

const uint16_t* tw_map_cells(const tw_map* map) {
    return guarded([&] {
        if (given(map)->map.cells.empty())
            throw Error("The map is not solved, so it has no cells.");
        return map->map.cells.data();
    });
}

int tw_layer_count(const tw_map* map) {
    return guarded([&] { return int(given(map)->map.layers.size()); });
}

const char* tw_layer_name(const tw_map* map, int layer) {
    return guarded([&] { return itemOf(given(map)->map.layers, layer).name.c_str(); });
}

const uint16_t* tw_layer_cells(const tw_map* map, int layer) {
    return guarded([&] { return itemOf(given(map)->map.layers, layer).cells.data(); });
}

int tw_object_count(const tw_map* map) {
    return guarded([&] { return int(given(map)->map.objects.size()); });
}

const char* tw_object_name(const tw_map* map, int object) {
    return guarded([&] { return itemOf(given(map)->map.objects, object).name.c_str(); });
}

const char* tw_object_class(const tw_map* map, int object) {
    return guarded([&] { return itemOf(given(map)->map.objects, object).className.c_str(); });
}

double tw_object_x(const tw_map* map, int object) {
    return guarded([&] { return itemOf(given(map)->map.objects, object).x; });
}

double tw_object_y(const tw_map* map, int object) {
    return guarded([&] { return itemOf(given(map)->map.objects, object).y; });
}

// NOLINTEND(readability-identifier-naming)
