"""The constants and structs of pioche.h that the package uses. A test holds them to the header."""

from ctypes import POINTER as P
from ctypes import Structure, c_char, c_double, c_float
from ctypes import c_char_p as text
from ctypes import c_int32 as i32
from ctypes import c_int64 as i64
from ctypes import c_size_t as size
from ctypes import c_uint8 as u8
from ctypes import c_uint32 as u32
from ctypes import c_uint64 as u64
from ctypes import c_void_p as address

VERSION = 100
MAX_SEATS = 8
MAX_MOVES = 256
NO_SEAT = -1
CHANCE_SEAT = -2
SPECTATOR = -3
REFEREE = -4
NONE = -1
MAX_CHOICES = 8
MAX_ZONES = 32
MAX_CARDS = 256
MAX_FACTS = 256
MAX_MELDS = 8
MAX_OUTCOMES = 64
CHANCE_CARD = 0
CHANCE_PLACE = 1


class Error(Structure):
    _fields_ = (("status", i32), ("line", u32), ("offset", i64), ("rule", c_char * 32), ("message", c_char * 512))


class CatalogueGame(Structure):
    _fields_ = (
        ("size", u32),
        ("min_players", u32),
        ("max_players", u32),
        ("option_count", u32),
        ("card_count", u32),
        ("move_count", u32),
        ("name", c_char * 32),
        ("title", c_char * 96),
    )


class Choice(Structure):
    _fields_ = (("name", c_char * 32), ("label", c_char * 96))


class CatalogueOption(Structure):
    _fields_ = (
        ("size", u32),
        ("kind", u32),
        ("default_value", u32),
        ("min", u32),
        ("max", u32),
        ("name", c_char * 32),
        ("label", c_char * 96),
        ("choices", Choice * MAX_CHOICES),
    )


class CatalogueCard(Structure):
    _fields_ = (
        ("size", u32),
        ("suit", i32),
        ("colour", u32),
        ("special", u32),
        ("value", u32),
        ("copies", u32),
        ("name", c_char * 16),
        ("rank", c_char * 16),
        ("face", c_char * 16),
        ("label", c_char * 96),
    )


class GameInfo(Structure):
    _fields_ = (
        ("size", u32),
        ("catalogue_index", u32),
        ("players", u32),
        ("move_count", u32),
        ("observation_size", u32),
        ("observation_parts", u32),
        ("host_chance", u32),
        ("teams", u32 * MAX_SEATS),
        ("most_moves", u32),
    )


class Result(Structure):
    _fields_ = (
        ("size", u32),
        ("over", u32),
        ("truncated", u32),
        ("winners", u32),
        ("scores", i32 * MAX_SEATS),
        ("ending", c_char * 24),
    )


class Spot(Structure):
    _fields_ = (("zone", i32), ("index", i32))


class Action(Structure):
    _fields_ = (("verb", c_char * 24), ("card", i32), ("from", Spot), ("to", Spot))


class Meld(Structure):
    _fields_ = (("seat", i32), ("suit", i32), ("points", i32))


class Zone(Structure):
    _fields_ = (
        ("kind", u32),
        ("layout", u32),
        ("owner", i32),
        ("face_up", u32),
        ("sorted", u32),
        ("places", u32),
        ("groups", u32 * 4),
        ("first", u32),
        ("count", u32),
    )


class Fact(Structure):
    _fields_ = (("kind", u32), ("zone", i32), ("card", i32), ("number", i32))


class View(Structure):
    _fields_ = (
        ("size", u32),
        ("viewer", i32),
        ("players", u32),
        ("turn", i32),
        ("turns_played", u32),
        ("over", u32),
        ("winners", u32),
        ("dealer", i32),
        ("trump", i32),
        ("has_points", u32),
        ("zone_count", u32),
        ("fact_count", u32),
        ("meld_count", u32),
        ("phase", c_char * 24),
        ("ending", c_char * 24),
        ("scores", i32 * MAX_SEATS),
        ("points", i32 * MAX_SEATS),
        ("melds", Meld * MAX_MELDS),
        ("zones", Zone * MAX_ZONES),
        ("cards", i32 * MAX_CARDS),
        ("facts", Fact * MAX_FACTS),
    )


class Part(Structure):
    _fields_ = (("name", c_char * 24), ("offset", u32), ("rows", u32), ("columns", u32))


class Event(Structure):
    _fields_ = (
        ("kind", u32),
        ("seat", i32),
        ("card", i32),
        ("from", Spot),
        ("to", Spot),
        ("value", i32),
        ("detail", i32),
        ("word", c_char * 24),
    )


class Chance(Structure):
    _fields_ = (
        ("size", u32),
        ("kind", u32),
        ("zone", i32),
        ("count", u32),
        ("total_weight", u32),
        ("outcomes", u32 * MAX_OUTCOMES),
        ("weights", u32 * MAX_OUTCOMES),
    )


class Hint(Structure):
    _fields_ = (("move", u32), ("value", c_float), ("exact", u32))


class Mistake(Structure):
    _fields_ = (("index", u32), ("played", u32), ("best", u32), ("loss", c_float), ("exact", u32))


class Tally(Structure):
    _fields_ = (
        ("size", u32),
        ("sides", u32),
        ("wins", u64),
        ("draws", u64),
        ("losses", u64),
        ("score", c_double),
        ("low", c_double),
        ("high", c_double),
    )


class BatchSettings(Structure):
    _fields_ = (
        ("size", u32),
        ("threads", u32),
        ("games", u64),
        ("seed", u64),
        ("iterations", u64),
        ("bots", text * MAX_SEATS),
    )


class BatchBuffers(Structure):
    _fields_ = (
        ("size", u32),
        ("masks", P(u8)),
        ("masks_length", size),
        ("observations", P(c_float)),
        ("observations_length", size),
        ("seats", P(i32)),
        ("seats_length", size),
        ("rewards", P(c_float)),
        ("rewards_length", size),
        ("done", P(u8)),
        ("done_length", size),
    )


class Playouts(Structure):
    _fields_ = (
        ("size", u32),
        ("players", u32),
        ("games", u64),
        ("moves", u64),
        ("draws", u64),
        ("truncated", u64),
        ("wins", u64 * MAX_SEATS),
    )


class Stepper(Structure):
    _fields_ = (
        ("size", u32),
        ("value_count", u32),
        ("values", P(size)),
        ("game", address),
        ("seat", i32),
        ("count", u32),
        ("moves", size * MAX_MOVES),
    )
