// game RULES.twrules SEED: prints a map's cells as rows of numbers, floor after floor.
#include <iostream>

#include <tilewave/runtime.h>

int main(int argc, char** argv) try {
    using namespace tilewave::runtime;
    if (argc != 3) throw Error("Usage: game RULES.twrules SEED");
    const Rules rules = Rules::load(argv[1]);
    const Map map = rules.generate({.seed = std::stoull(argv[2])});
    if (map.status != Status::Solved) throw Error("There is no map.");
    for (std::size_t i = 0; i < map.cells.size(); ++i)
        std::cout << map.cells[i] << ((i + 1) % map.size.width == 0 ? '\n' : ',');
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
