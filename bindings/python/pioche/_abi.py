# Made by `make abi` from src/ffi; do not edit.
"""What pioche.h declares and documents, without the prefix of its constants and types."""

from ctypes import (
    POINTER,
    Structure,
    c_char,
    c_char_p,
    c_double,
    c_float,
    c_int32,
    c_int64,
    c_size_t,
    c_uint8,
    c_uint32,
    c_uint64,
    c_void_p,
)
from enum import IntEnum
from typing import Any

VERSION = 100
MAX_SEATS = 8
MAX_MOVES = 256
NO_SEAT = -1
CHANCE_SEAT = -2
SPECTATOR = -3
REFEREE = -4
NONE = -1
HIDDEN = -2
SUIT_CLUBS = 0
SUIT_SPADES = 1
SUIT_HEARTS = 2
SUIT_DIAMONDS = 3
MAX_TEXT_BYTES = 4096
MAX_POSITION_BYTES = 1048576
MAX_SAVE_BYTES = 8388608
MAX_RECORD_BYTES = 67108864
MAX_UPDATE_BYTES = 8388608
MAX_PHRASES_BYTES = 262144
MAX_LANGUAGE_BYTES = 524288
OPTION_NUMBER = 0
OPTION_FLAG = 1
OPTION_CHOICE = 2
MAX_CHOICES = 8
COLOUR_BLACK = 0
COLOUR_RED = 1
COLOUR_BLUE = 2
MAX_ZONES = 32
MAX_CARDS = 256
MAX_FACTS = 256
MAX_MELDS = 8
ZONE_HAND = 0
ZONE_STOCK = 1
ZONE_DISCARD = 2
ZONE_TRICK = 3
ZONE_WON = 4
ZONE_ROW = 5
ZONE_MARKET = 6
ZONE_BOX = 7
ZONE_TAKEN = 8
LAYOUT_PILE = 0
LAYOUT_FAN = 1
LAYOUT_RUN = 2
LAYOUT_SLOTS = 3
FACT_AT_LEAST = 0
FACT_AT_MOST = 1
FACT_AT = 2
INFORMATION_KEY_BYTES = 16
EVENT_DEAL = 0
EVENT_MOVE = 1
EVENT_CARD = 2
EVENT_SHOW = 3
EVENT_SHUFFLE = 4
EVENT_LEARN = 5
EVENT_TRICK = 6
EVENT_MELD = 7
EVENT_TRUMP = 8
EVENT_SCORE = 9
EVENT_NOTICE = 10
EVENT_TURN = 11
EVENT_END = 12
MAX_OUTCOMES = 64
CHANCE_CARD = 0
CHANCE_PLACE = 1
MAX_REVISION_BYTES = 64


class Status(IntEnum):
    """The kind of a failure, with its number in the C API."""

    OK = 0
    NULL_POINTER = 1
    BUFFER_TOO_SMALL = 2
    BAD_TEXT = 3
    BAD_SPEC = 4
    UNKNOWN_GAME = 5
    UNKNOWN_OPTION = 6
    BAD_OPTION_VALUE = 7
    DUPLICATE_OPTION = 8
    BAD_NOTATION = 9
    MOVE_OUT_OF_RANGE = 10
    ILLEGAL_MOVE = 11
    GAME_OVER = 12
    BAD_JSON = 13
    BAD_POSITION = 14
    BAD_SEAT = 15
    NOT_YOUR_TURN = 16
    BAD_ARGUMENT = 17
    BAD_STRUCT_SIZE = 18
    NOTHING_TO_UNDO = 19
    NOTHING_TO_REDO = 20
    BAD_SAVE = 21
    NEWER_VERSION = 22
    BAD_RECORD = 23
    CHANCE_PENDING = 24
    NO_CHANCE_PENDING = 25
    BAD_OUTCOME = 26
    UNKNOWN_LANGUAGE = 27
    UNKNOWN_LEVEL = 28
    BAD_BUDGET = 29
    NOT_THINKING = 30
    TOO_LARGE = 31
    OUT_OF_MEMORY = 32
    UNSUPPORTED = 33
    PANIC = 34
    BROKEN = 35
    STALE = 36
    SECRET = 37
    READ_ONLY = 38
    BAD_UPDATE = 39
    OUT_OF_STEP = 40
    BAD_PHRASES = 41


class Error(Structure):
    _fields_ = (
        ("status", c_int32),
        ("line", c_uint32),
        ("offset", c_int64),
        ("rule", c_char * 32),
        ("message", c_char * 512),
    )


class CatalogueGame(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("min_players", c_uint32),
        ("max_players", c_uint32),
        ("option_count", c_uint32),
        ("card_count", c_uint32),
        ("move_count", c_uint32),
        ("name", c_char * 32),
        ("title", c_char * 96),
    )


class Choice(Structure):
    _fields_ = (("name", c_char * 32), ("label", c_char * 96))


class CatalogueOption(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("kind", c_uint32),
        ("default_value", c_uint32),
        ("min", c_uint32),
        ("max", c_uint32),
        ("name", c_char * 32),
        ("label", c_char * 96),
        ("choices", Choice * MAX_CHOICES),
    )


class CatalogueCard(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("suit", c_int32),
        ("colour", c_uint32),
        ("special", c_uint32),
        ("value", c_uint32),
        ("copies", c_uint32),
        ("name", c_char * 16),
        ("rank", c_char * 16),
        ("face", c_char * 16),
        ("label", c_char * 96),
    )


class GameInfo(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("catalogue_index", c_uint32),
        ("players", c_uint32),
        ("move_count", c_uint32),
        ("observation_size", c_uint32),
        ("observation_parts", c_uint32),
        ("host_chance", c_uint32),
        ("teams", c_uint32 * MAX_SEATS),
        ("most_moves", c_uint32),
    )


class Result(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("over", c_uint32),
        ("truncated", c_uint32),
        ("winners", c_uint32),
        ("scores", c_int32 * MAX_SEATS),
        ("ending", c_char * 24),
    )


class Spot(Structure):
    _fields_ = (("zone", c_int32), ("index", c_int32))


class Action(Structure):
    _fields_ = (("verb", c_char * 24), ("card", c_int32), ("from", Spot), ("to", Spot))


class Meld(Structure):
    _fields_ = (("seat", c_int32), ("suit", c_int32), ("points", c_int32))


class Zone(Structure):
    _fields_ = (
        ("kind", c_uint32),
        ("layout", c_uint32),
        ("owner", c_int32),
        ("face_up", c_uint32),
        ("sorted", c_uint32),
        ("places", c_uint32),
        ("groups", c_uint32 * 4),
        ("first", c_uint32),
        ("count", c_uint32),
    )


class Fact(Structure):
    _fields_ = (("kind", c_uint32), ("zone", c_int32), ("card", c_int32), ("number", c_int32))


class View(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("viewer", c_int32),
        ("players", c_uint32),
        ("turn", c_int32),
        ("turns_played", c_uint32),
        ("over", c_uint32),
        ("winners", c_uint32),
        ("dealer", c_int32),
        ("trump", c_int32),
        ("has_points", c_uint32),
        ("zone_count", c_uint32),
        ("fact_count", c_uint32),
        ("meld_count", c_uint32),
        ("phase", c_char * 24),
        ("ending", c_char * 24),
        ("scores", c_int32 * MAX_SEATS),
        ("points", c_int32 * MAX_SEATS),
        ("melds", Meld * MAX_MELDS),
        ("zones", Zone * MAX_ZONES),
        ("cards", c_int32 * MAX_CARDS),
        ("facts", Fact * MAX_FACTS),
    )


class Part(Structure):
    _fields_ = (("name", c_char * 24), ("offset", c_uint32), ("rows", c_uint32), ("columns", c_uint32))


class Event(Structure):
    _fields_ = (
        ("kind", c_uint32),
        ("seat", c_int32),
        ("card", c_int32),
        ("from", Spot),
        ("to", Spot),
        ("value", c_int32),
        ("detail", c_int32),
        ("word", c_char * 24),
    )


class Reason(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("seat", c_int32),
        ("card", c_int32),
        ("suit", c_int32),
        ("zone", c_int32),
        ("count", c_int32),
        ("code", c_char * 32),
    )


class Refusal(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("card", c_int32),
        ("other_card", c_int32),
        ("zone", c_int32),
        ("place", c_int32),
        ("count", c_int32),
        ("seat", c_int32),
        ("mover", c_int32),
        ("code", c_char * 32),
        ("card_name", c_char * 16),
        ("other_card_name", c_char * 16),
    )


class Deal(Structure):
    _fields_ = (
        ("dealer", c_int32),
        ("finished", c_uint32),
        ("card_points", c_int32 * MAX_SEATS),
        ("meld_points", c_int32 * MAX_SEATS),
        ("totals", c_int32 * MAX_SEATS),
        ("meld_count", c_uint32),
        ("melds", Meld * MAX_MELDS),
    )


class Chance(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("kind", c_uint32),
        ("zone", c_int32),
        ("count", c_uint32),
        ("total_weight", c_uint32),
        ("outcomes", c_uint32 * MAX_OUTCOMES),
        ("weights", c_uint32 * MAX_OUTCOMES),
    )


class Hint(Structure):
    _fields_ = (("move", c_uint32), ("value", c_float), ("exact", c_uint32))


class Mistake(Structure):
    _fields_ = (("index", c_uint32), ("played", c_uint32), ("best", c_uint32), ("loss", c_float), ("exact", c_uint32))


class Tally(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("sides", c_uint32),
        ("wins", c_uint64),
        ("draws", c_uint64),
        ("losses", c_uint64),
        ("score", c_double),
        ("low", c_double),
        ("high", c_double),
    )


class Playouts(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("players", c_uint32),
        ("games", c_uint64),
        ("moves", c_uint64),
        ("draws", c_uint64),
        ("truncated", c_uint64),
        ("wins", c_uint64 * MAX_SEATS),
    )


class Rollouts(Structure):
    _fields_ = (
        ("move", c_uint32),
        ("players", c_uint32),
        ("games", c_uint64),
        ("moves", c_uint64),
        ("draws", c_uint64),
        ("truncated", c_uint64),
        ("wins", c_uint64 * MAX_SEATS),
    )


class Margin(Structure):
    _fields_ = (("move", c_uint32), ("margin", c_int32))


class BatchSettings(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("threads", c_uint32),
        ("games", c_uint64),
        ("seed", c_uint64),
        ("iterations", c_uint64),
        ("bots", c_char_p * MAX_SEATS),
    )


class BatchBuffers(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("masks", POINTER(c_uint8)),
        ("masks_length", c_size_t),
        ("observations", POINTER(c_float)),
        ("observations_length", c_size_t),
        ("seats", POINTER(c_int32)),
        ("seats_length", c_size_t),
        ("rewards", POINTER(c_float)),
        ("rewards_length", c_size_t),
        ("done", POINTER(c_uint8)),
        ("done_length", c_size_t),
        ("scores", POINTER(c_int32)),
        ("scores_length", c_size_t),
        ("last_observations", POINTER(c_float)),
        ("last_observations_length", c_size_t),
        ("compact_observations", POINTER(c_uint8)),
        ("compact_observations_length", c_size_t),
        ("compact_last_observations", POINTER(c_uint8)),
        ("compact_last_observations_length", c_size_t),
    )


class Stepper(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("value_count", c_uint32),
        ("values", POINTER(c_size_t)),
        ("game", c_void_p),
        ("seat", c_int32),
        ("count", c_uint32),
        ("moves", c_size_t * MAX_MOVES),
    )


# Each function's result, then its parameters.
SIGNATURES: dict[str, tuple[Any, ...]] = {
    "pioche_status_name": (c_char_p, c_int32),
    "pioche_status_message": (c_char_p, c_int32),
    "pioche_version": (c_uint32,),
    "pioche_language_code": (c_char_p, c_uint32),
    "pioche_seed_from_os": (c_int32, POINTER(c_uint64), POINTER(Error)),
    "pioche_catalogue_count": (c_uint32,),
    "pioche_catalogue_game": (c_int32, c_uint32, c_char_p, POINTER(CatalogueGame), POINTER(Error)),
    "pioche_catalogue_option": (c_int32, c_uint32, c_uint32, c_char_p, POINTER(CatalogueOption), POINTER(Error)),
    "pioche_catalogue_card": (c_int32, c_uint32, c_uint32, c_char_p, POINTER(CatalogueCard), POINTER(Error)),
    "pioche_catalogue_phrase": (
        c_int32,
        c_uint32,
        c_char_p,
        c_char_p,
        c_char_p,
        c_size_t,
        POINTER(c_size_t),
        POINTER(Error),
    ),
    "pioche_catalogue_json": (c_int32, c_char_p, c_char_p, c_size_t, POINTER(c_size_t), POINTER(Error)),
    "pioche_game_new": (c_int32, c_char_p, c_uint64, POINTER(c_void_p), POINTER(Error)),
    "pioche_game_from_position": (c_int32, c_void_p, c_size_t, c_uint64, POINTER(c_void_p), POINTER(Error)),
    "pioche_game_copy": (c_int32, c_void_p, POINTER(c_void_p), POINTER(Error)),
    "pioche_game_free": (None, c_void_p),
    "pioche_game_spec": (c_int32, c_void_p, c_char_p, c_size_t, POINTER(c_size_t), POINTER(Error)),
    "pioche_game_info": (c_int32, c_void_p, POINTER(GameInfo), POINTER(Error)),
    "pioche_game_turn": (c_int32, c_void_p, POINTER(c_int32)),
    "pioche_game_legal_moves": (c_int32, c_void_p, POINTER(c_uint32), c_size_t, POINTER(c_size_t)),
    "pioche_game_apply": (c_int32, c_void_p, c_uint32, POINTER(Error)),
    "pioche_game_apply_as": (c_int32, c_void_p, c_int32, c_uint32, POINTER(Error)),
    "pioche_game_arrange": (c_int32, c_void_p, c_int32, POINTER(c_uint32), c_size_t, POINTER(Error)),
    "pioche_game_resign": (c_int32, c_void_p, c_int32, POINTER(Error)),
    "pioche_game_abandon": (c_int32, c_void_p, POINTER(Error)),
    "pioche_game_result": (c_int32, c_void_p, POINTER(Result), POINTER(Error)),
    "pioche_game_position": (c_int32, c_void_p, c_char_p, c_size_t, POINTER(c_size_t), POINTER(Error)),
    "pioche_game_notation": (c_int32, c_void_p, c_uint32, c_char_p, c_size_t, POINTER(c_size_t), POINTER(Error)),
    "pioche_game_parse_move": (c_int32, c_void_p, c_char_p, POINTER(c_uint32), POINTER(Error)),
    "pioche_game_action": (c_int32, c_void_p, c_int32, c_uint32, POINTER(Action), POINTER(Error)),
    "pioche_game_check_turn": (c_int32, c_void_p, c_int32, POINTER(Error)),
    "pioche_game_check_move": (c_int32, c_void_p, c_uint32, c_char_p, POINTER(Error)),
    "pioche_game_find_move": (c_int32, c_void_p, c_char_p, c_char_p, POINTER(c_uint32), POINTER(Error)),
    "pioche_game_read_move": (
        c_int32,
        c_void_p,
        c_char_p,
        c_char_p,
        POINTER(c_char_p),
        POINTER(c_uint32),
        POINTER(Error),
    ),
    "pioche_game_aim": (
        c_int32,
        c_void_p,
        c_int32,
        c_int32,
        c_int32,
        c_int32,
        c_int32,
        c_char_p,
        POINTER(c_uint32),
        POINTER(Error),
    ),
    "pioche_game_parse_card": (c_int32, c_void_p, c_char_p, c_char_p, POINTER(c_int32), POINTER(Error)),
    "pioche_game_view": (c_int32, c_void_p, c_int32, POINTER(View), POINTER(Error)),
    "pioche_game_resample": (c_int32, c_void_p, c_int32, c_uint64, POINTER(c_void_p), POINTER(Error)),
    "pioche_game_observation": (c_int32, c_void_p, c_int32, POINTER(c_float), c_size_t, POINTER(Error)),
    "pioche_game_observation_part": (c_int32, c_void_p, c_uint32, POINTER(Part), POINTER(Error)),
    "pioche_game_compact_observation": (c_int32, c_void_p, c_int32, POINTER(c_uint8), c_size_t, POINTER(Error)),
    "pioche_game_observation_scales": (c_int32, c_void_p, POINTER(c_uint8), c_size_t, POINTER(Error)),
    "pioche_game_information_key": (c_int32, c_void_p, c_int32, POINTER(c_uint8), c_size_t, POINTER(Error)),
    "pioche_game_event_count": (c_int32, c_void_p, c_int32, POINTER(c_size_t), POINTER(Error)),
    "pioche_game_events": (
        c_int32,
        c_void_p,
        c_int32,
        c_size_t,
        POINTER(Event),
        c_size_t,
        POINTER(c_size_t),
        POINTER(Error),
    ),
    "pioche_game_seat_text": (
        c_int32,
        c_void_p,
        c_int32,
        c_char_p,
        POINTER(c_char_p),
        c_char_p,
        c_size_t,
        POINTER(c_size_t),
        POINTER(Error),
    ),
    "pioche_game_zone_text": (
        c_int32,
        c_void_p,
        c_int32,
        c_char_p,
        POINTER(c_char_p),
        c_char_p,
        c_size_t,
        POINTER(c_size_t),
        POINTER(Error),
    ),
    "pioche_game_move_text": (
        c_int32,
        c_void_p,
        c_int32,
        c_uint32,
        c_char_p,
        POINTER(c_char_p),
        c_char_p,
        c_size_t,
        POINTER(c_size_t),
        POINTER(Error),
    ),
    "pioche_game_event_text": (
        c_int32,
        c_void_p,
        c_int32,
        c_size_t,
        c_char_p,
        POINTER(c_char_p),
        c_char_p,
        c_size_t,
        POINTER(c_size_t),
        POINTER(Error),
    ),
    "pioche_game_fact_text": (
        c_int32,
        c_void_p,
        c_int32,
        c_uint32,
        c_char_p,
        POINTER(c_char_p),
        c_char_p,
        c_size_t,
        POINTER(c_size_t),
        POINTER(Error),
    ),
    "pioche_game_status_text": (
        c_int32,
        c_void_p,
        c_int32,
        c_char_p,
        POINTER(c_char_p),
        c_char_p,
        c_size_t,
        POINTER(c_size_t),
        POINTER(Error),
    ),
    "pioche_game_how_to_play": (c_int32, c_void_p, c_char_p, c_char_p, c_size_t, POINTER(c_size_t), POINTER(Error)),
    "pioche_game_view_text": (
        c_int32,
        c_void_p,
        c_int32,
        c_char_p,
        POINTER(c_char_p),
        c_char_p,
        c_size_t,
        POINTER(c_size_t),
        POINTER(Error),
    ),
    "pioche_game_view_json": (
        c_int32,
        c_void_p,
        c_int32,
        c_char_p,
        POINTER(c_char_p),
        c_char_p,
        c_size_t,
        POINTER(c_size_t),
        POINTER(Error),
    ),
    "pioche_game_events_json": (
        c_int32,
        c_void_p,
        c_int32,
        c_size_t,
        c_char_p,
        POINTER(c_char_p),
        c_char_p,
        c_size_t,
        POINTER(c_size_t),
        POINTER(Error),
    ),
    "pioche_language_phrases": (c_int32, c_char_p, c_char_p, c_size_t, POINTER(c_size_t), POINTER(Error)),
    "pioche_language_pack": (
        c_int32,
        c_char_p,
        c_void_p,
        c_size_t,
        c_char_p,
        c_char_p,
        c_size_t,
        POINTER(c_size_t),
        POINTER(Error),
    ),
    "pioche_game_reason": (c_int32, c_void_p, c_uint32, c_int32, POINTER(Reason), POINTER(Error)),
    "pioche_game_reason_text": (
        c_int32,
        c_void_p,
        c_uint32,
        c_int32,
        c_char_p,
        POINTER(c_char_p),
        c_char_p,
        c_size_t,
        POINTER(c_size_t),
        POINTER(Error),
    ),
    "pioche_error_text": (
        c_int32,
        POINTER(Error),
        c_char_p,
        POINTER(c_char_p),
        c_uint32,
        c_char_p,
        c_size_t,
        POINTER(c_size_t),
        POINTER(Error),
    ),
    "pioche_error_refusal": (c_int32, POINTER(Error), POINTER(Refusal), POINTER(Error)),
    "pioche_game_score_sheet": (c_int32, c_void_p, POINTER(Deal), c_size_t, POINTER(c_size_t), POINTER(Error)),
    "pioche_game_undo": (c_int32, c_void_p, POINTER(Error)),
    "pioche_game_redo": (c_int32, c_void_p, POINTER(Error)),
    "pioche_game_can_undo": (c_int32, c_void_p, POINTER(c_uint32), POINTER(Error)),
    "pioche_game_can_redo": (c_int32, c_void_p, POINTER(c_uint32), POINTER(Error)),
    "pioche_game_revealed": (c_int32, c_void_p, POINTER(c_uint32), POINTER(Error)),
    "pioche_game_history": (c_int32, c_void_p, POINTER(c_uint32), c_size_t, POINTER(c_size_t), POINTER(Error)),
    "pioche_game_before_move": (c_int32, c_void_p, c_size_t, POINTER(c_void_p), POINTER(Error)),
    "pioche_game_save": (c_int32, c_void_p, POINTER(c_uint8), c_size_t, POINTER(c_size_t), POINTER(Error)),
    "pioche_game_load": (c_int32, c_void_p, c_size_t, POINTER(c_void_p), POINTER(Error)),
    "pioche_game_record": (c_int32, c_void_p, c_char_p, c_size_t, POINTER(c_size_t), POINTER(Error)),
    "pioche_game_from_record": (c_int32, c_void_p, c_size_t, POINTER(c_void_p), POINTER(Error)),
    "pioche_game_new_with_host_chance": (c_int32, c_char_p, POINTER(c_void_p), POINTER(Error)),
    "pioche_game_from_position_with_host_chance": (c_int32, c_void_p, c_size_t, POINTER(c_void_p), POINTER(Error)),
    "pioche_game_chance_request": (c_int32, c_void_p, POINTER(Chance), POINTER(Error)),
    "pioche_game_supply_chance": (c_int32, c_void_p, c_uint32, POINTER(Error)),
    "pioche_game_retract_chance": (c_int32, c_void_p, POINTER(Error)),
    "pioche_game_revision": (c_int32, c_void_p, c_int32, c_char_p, c_size_t, POINTER(c_size_t), POINTER(Error)),
    "pioche_game_check_revision": (c_int32, c_void_p, c_int32, c_char_p, POINTER(Error)),
    "pioche_game_apply_at_revision": (c_int32, c_void_p, c_int32, c_uint32, c_char_p, POINTER(Error)),
    "pioche_game_update_for": (
        c_int32,
        c_void_p,
        c_int32,
        c_char_p,
        POINTER(c_uint8),
        c_size_t,
        POINTER(c_size_t),
        POINTER(Error),
    ),
    "pioche_game_follow": (c_int32, c_void_p, c_size_t, POINTER(c_void_p), POINTER(Error)),
    "pioche_game_receive": (c_int32, c_void_p, c_void_p, c_size_t, POINTER(c_size_t), POINTER(Error)),
    "pioche_game_viewer": (c_int32, c_void_p, POINTER(c_int32), POINTER(Error)),
    "pioche_level_name": (c_char_p, c_uint32),
    "pioche_bot_new": (c_int32, c_char_p, c_uint64, c_uint64, c_uint32, POINTER(c_void_p), POINTER(Error)),
    "pioche_bot_free": (None, c_void_p),
    "pioche_bot_decisions": (c_int32, c_void_p, POINTER(c_uint64), POINTER(Error)),
    "pioche_bot_set_decisions": (c_int32, c_void_p, c_uint64, POINTER(Error)),
    "pioche_bot_choose": (c_int32, c_void_p, c_void_p, POINTER(c_uint32), POINTER(Error)),
    "pioche_bot_start": (c_int32, c_void_p, c_void_p, POINTER(Error)),
    "pioche_bot_start_review": (c_int32, c_void_p, c_void_p, c_int32, POINTER(Error)),
    "pioche_bot_think": (c_int32, c_void_p, c_uint64, POINTER(c_uint32), POINTER(Error)),
    "pioche_bot_best": (c_int32, c_void_p, POINTER(c_uint32), POINTER(Error)),
    "pioche_bot_hints": (c_int32, c_void_p, POINTER(Hint), c_size_t, POINTER(c_size_t), POINTER(Error)),
    "pioche_bot_mistakes": (c_int32, c_void_p, POINTER(Mistake), c_size_t, POINTER(c_size_t), POINTER(Error)),
    "pioche_bot_arena": (
        c_int32,
        c_void_p,
        c_void_p,
        c_char_p,
        c_uint64,
        c_uint64,
        c_uint64,
        c_uint32,
        POINTER(Tally),
        POINTER(Error),
    ),
    "pioche_tally_from_counts": (c_int32, c_uint64, c_uint64, c_uint64, c_uint32, POINTER(Tally), POINTER(Error)),
    "pioche_playouts_run": (
        c_int32,
        c_char_p,
        c_uint64,
        c_uint64,
        c_uint64,
        c_uint32,
        POINTER(Playouts),
        POINTER(Error),
    ),
    "pioche_game_playouts": (
        c_int32,
        c_void_p,
        c_uint64,
        c_uint64,
        c_uint64,
        c_uint32,
        POINTER(Playouts),
        POINTER(Error),
    ),
    "pioche_game_rollouts": (
        c_int32,
        c_void_p,
        c_char_p,
        c_uint64,
        c_uint64,
        c_uint64,
        c_uint32,
        POINTER(Rollouts),
        c_size_t,
        POINTER(c_size_t),
        POINTER(Error),
    ),
    "pioche_game_solve": (c_int32, c_void_p, POINTER(Margin), c_size_t, POINTER(c_size_t), POINTER(Error)),
    "pioche_batch_default_settings": (c_int32, POINTER(BatchSettings), POINTER(Error)),
    "pioche_batch_new": (c_int32, c_char_p, POINTER(BatchSettings), POINTER(c_void_p), POINTER(Error)),
    "pioche_batch_free": (None, c_void_p),
    "pioche_batch_observe": (c_int32, c_void_p, POINTER(BatchBuffers), POINTER(Error)),
    "pioche_batch_observe_seats": (
        c_int32,
        c_void_p,
        POINTER(c_int32),
        c_size_t,
        POINTER(BatchBuffers),
        POINTER(Error),
    ),
    "pioche_batch_step": (
        c_int32,
        c_void_p,
        POINTER(c_uint32),
        c_size_t,
        c_uint32,
        POINTER(BatchBuffers),
        POINTER(Error),
    ),
    "pioche_batch_random_moves": (c_int32, c_void_p, POINTER(c_uint32), c_size_t, POINTER(Error)),
    "pioche_batch_seed": (c_int32, c_void_p, c_size_t, POINTER(c_uint64), POINTER(Error)),
    "pioche_batch_from_games": (
        c_int32,
        POINTER(c_void_p),
        c_size_t,
        POINTER(BatchSettings),
        POINTER(c_void_p),
        POINTER(Error),
    ),
    "pioche_batch_from_resamples": (
        c_int32,
        c_void_p,
        c_int32,
        POINTER(BatchSettings),
        POINTER(c_void_p),
        POINTER(Error),
    ),
    "pioche_batch_length": (c_int32, c_void_p, POINTER(c_size_t), POINTER(Error)),
    "pioche_batch_game": (c_int32, c_void_p, c_size_t, POINTER(c_void_p), POINTER(Error)),
    "pioche_batch_reset": (c_int32, c_void_p, POINTER(c_size_t), c_size_t, POINTER(Error)),
    "pioche_batch_copy_games": (
        c_int32,
        c_void_p,
        POINTER(c_size_t),
        c_size_t,
        POINTER(c_size_t),
        c_size_t,
        POINTER(Error),
    ),
    "pioche_batch_save": (c_int32, c_void_p, POINTER(c_uint8), c_size_t, POINTER(c_size_t), POINTER(Error)),
    "pioche_batch_load": (c_int32, c_void_p, c_size_t, POINTER(c_void_p), POINTER(Error)),
    "pioche_stepper_apply": (c_int32, POINTER(Stepper), c_uint32),
}
