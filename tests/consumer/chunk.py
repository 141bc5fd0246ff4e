"""chunk.py LIBRARY RULES.twrules SEED X Y: prints a chunk as rows."""

import ctypes
import sys
from ctypes import POINTER, c_char_p, c_int, c_uint16, c_uint64, c_void_p


def load_library(path: str) -> ctypes.CDLL:
    """Without these types, ctypes would cut the handles down to ints."""
    tw = ctypes.CDLL(path)
    tw.tw_last_error.restype = c_char_p
    tw.tw_rules_load.restype = c_void_p
    tw.tw_request_new.restype = c_void_p
    tw.tw_request_seed.argtypes = [c_void_p, c_uint64]
    tw.tw_request_at.argtypes = [c_void_p, c_int, c_int]
    tw.tw_generate.argtypes = [c_void_p, c_void_p]
    tw.tw_generate.restype = c_void_p
    tw.tw_map_cells.restype = POINTER(c_uint16)
    for function in (tw.tw_map_cells, tw.tw_map_width, tw.tw_map_height,
                     tw.tw_map_free, tw.tw_request_free, tw.tw_rules_free):
        function.argtypes = [c_void_p]
    return tw


def main(library: str, path: str, seed: str, x: str, y: str) -> None:
    tw = load_library(library)
    rules = tw.tw_rules_load(path.encode())
    request = tw.tw_request_new()
    tw.tw_request_seed(request, int(seed))
    tw.tw_request_at(request, int(x), int(y))
    chunk = rules and tw.tw_generate(rules, request)
    cells = chunk and tw.tw_map_cells(chunk)
    if not cells:
        sys.exit(tw.tw_last_error().decode())
    width = tw.tw_map_width(chunk)
    for row in range(tw.tw_map_height(chunk)):
        print(*cells[row * width:(row + 1) * width], sep=",")
    tw.tw_map_free(chunk)
    tw.tw_request_free(request)
    tw.tw_rules_free(rules)


if __name__ == "__main__":
    main(*sys.argv[1:])
