// Makes maps while a game runs, from rules that the Tilewave editor has exported. It needs only the
// standard library. Later releases only add to it. tilewave.h has the same for C.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace tilewave::runtime {

/// A file or a request that cannot be used. The message says why, and what to do.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Size {
    int width = 1;
    int height = 1;
    int depth = 1;
};

struct Tile {
    std::string name;  // in UTF-8
    /// 0 to 3 is that many quarter turns anticlockwise; 4 to 7 is the same, then mirrored left to
    /// right. For hexagons those are 0 to 5 and 6 to 11, in sixths of a turn.
    int variant = 0;
};

/// A tile that a cell must have. x runs east, y south and z up.
struct Pin {
    int x = 0;
    int y = 0;
    int z = 0;
    std::string tile{};
    std::optional<int> variant{};  // without one, the solver chooses
};

/// A cell of an endless world, at most a billion from 0 each way.
struct Place {
    int x = 0;
    int y = 0;
};

/// What is left unset is as it was in the editor.
struct Request {
    std::optional<std::uint64_t> seed{};
    std::optional<Size> size{};
    std::vector<Pin> pins{};  // besides the editor's
    /// The most choices to make, undone ones included.
    std::optional<std::uint64_t> budget{};
    /// The most threads to use; 0 is one for each core. The map does not depend on it.
    unsigned threads = 0;
    /// Makes a chunk of the seed's endless world, with its first cell there. Chunks agree wherever
    /// they meet, in any order. The editor's pins play no part, and these count from the chunk's
    /// corner.
    std::optional<Place> at{};
};

enum class Status : std::uint8_t {
    Solved,      // and checked against the rules
    Impossible,  // whatever the seed
    GaveUp,      // another seed or a larger budget may do
    Cancelled,
};

/// Pieces or roads that lie over the map's own cells.
struct Layer {
    static constexpr std::uint16_t noTile = 0xFFFF;

    std::string name;
    std::vector<std::uint16_t> cells;  // as in Map, or noTile
};

/// A marker, or an object of a piece. Its position is in cells, so 0.5 is the middle of the first.
struct Object {
    std::string name;
    std::string className;
    double x = 0;
    double y = 0;
};

/// How a map's cells lie. They are counted in columns and rows on every grid.
struct MapGrid {
    enum class Kind : std::uint8_t { Square, Isometric, Staggered, Hex, Irregular };

    struct Corner {
        float x = 0;
        float y = 0;
    };

    Kind kind = Kind::Square;

    // Of staggered diamonds and of hexagons, the odd rows are pushed half a cell east, unless these
    // say otherwise.
    bool staggersColumns = false;
    bool staggersEven = false;

    /// Of irregular quads: four for each cell of a floor, clockwise from its tile's top left.
    std::vector<Corner> corners{};
};

struct Map {
    Status status = Status::Cancelled;
    Size size{};
    /// Positions in Rules::tiles(), along x, then y, then z. Empty unless the map is solved.
    std::vector<std::uint16_t> cells{};

    std::vector<Layer> layers{};  // from the bottom up
    std::vector<Object> objects{};
    MapGrid grid{};

    std::uint16_t at(int x, int y, int z = 0) const {
        return cells.at((std::size_t(z) * std::size_t(size.height) + std::size_t(y)) *
                            std::size_t(size.width) +
                        std::size_t(x));
    }
};

/// Lets any thread follow or stop one run. A copy stands for the same run.
class Progress {
public:
    Progress();

    void cancel() const;
    /// How much of the run is done, from 0 to 1.
    double done() const;

private:
    friend class Rules;
    struct State;
    std::shared_ptr<State> state_;
};

/// Rules never change, so any number of threads may generate from them at once. A copy is cheap.
class Rules {
public:
    /// load() reads a .twrules file, and parse() takes the bytes of one. They throw Error.
    static Rules load(const std::filesystem::path& path);
    static Rules parse(std::span<const std::byte> bytes);

    const std::vector<Tile>& tiles() const;

    /// The same request gives the same map as the editor does. Throws Error.
    Map generate(const Request& request = {}, const Progress& progress = {}) const;

    /// Gives a solved map the request's pins, and changes as few other cells as it can. Its layers
    /// and objects stay. With `at`, so do its outermost cells, and it still joins the chunks round
    /// it. Throws Error.
    Map mend(const Map& map, const Request& request, const Progress& progress = {}) const;

private:
    struct Content;
    explicit Rules(std::shared_ptr<const Content> content) : content_(std::move(content)) {}

    std::shared_ptr<const Content> content_;
};

}  // namespace tilewave::runtime
