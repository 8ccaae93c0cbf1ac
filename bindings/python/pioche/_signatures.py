"""Every function of pioche.h: its result, then its arguments. A test holds them to the header."""

from ctypes import POINTER as P
from ctypes import c_char_p as text
from ctypes import c_float
from ctypes import c_int32 as i32
from ctypes import c_size_t as size
from ctypes import c_uint8 as u8
from ctypes import c_uint32 as u32
from ctypes import c_uint64 as u64
from ctypes import c_void_p as address
from typing import Any

from . import _abi as abi

ERROR = P(abi.Error)
NAMES = P(text)
TEXT_OUT = (text, size, P(size))

SIGNATURES: dict[str, tuple[Any, ...]] = {
    "pioche_status_name": (text, i32),
    "pioche_status_message": (text, i32),
    "pioche_version": (u32,),
    "pioche_language_code": (text, u32),
    "pioche_seed_from_os": (i32, P(u64), ERROR),
    "pioche_catalogue_count": (u32,),
    "pioche_catalogue_game": (i32, u32, text, P(abi.CatalogueGame), ERROR),
    "pioche_catalogue_option": (i32, u32, u32, text, P(abi.CatalogueOption), ERROR),
    "pioche_catalogue_card": (i32, u32, u32, text, P(abi.CatalogueCard), ERROR),
    "pioche_catalogue_phrase": (i32, u32, text, text, *TEXT_OUT, ERROR),
    "pioche_catalogue_json": (i32, text, *TEXT_OUT, ERROR),
    "pioche_game_new": (i32, text, u64, P(address), ERROR),
    "pioche_game_from_position": (i32, address, size, u64, P(address), ERROR),
    "pioche_game_copy": (i32, address, P(address), ERROR),
    "pioche_game_free": (None, address),
    "pioche_game_spec": (i32, address, *TEXT_OUT, ERROR),
    "pioche_game_info": (i32, address, P(abi.GameInfo), ERROR),
    "pioche_game_turn": (i32, address, P(i32)),
    "pioche_game_legal_moves": (i32, address, P(u32), size, P(size)),
    "pioche_game_apply": (i32, address, u32, ERROR),
    "pioche_game_apply_as": (i32, address, i32, u32, ERROR),
    "pioche_game_arrange": (i32, address, i32, P(u32), size, ERROR),
    "pioche_game_result": (i32, address, P(abi.Result), ERROR),
    "pioche_game_position": (i32, address, *TEXT_OUT, ERROR),
    "pioche_game_notation": (i32, address, u32, *TEXT_OUT, ERROR),
    "pioche_game_parse_move": (i32, address, text, P(u32), ERROR),
    "pioche_game_action": (i32, address, i32, u32, P(abi.Action), ERROR),
    "pioche_game_check_turn": (i32, address, i32, ERROR),
    "pioche_game_check_move": (i32, address, u32, text, ERROR),
    "pioche_game_find_move": (i32, address, text, text, P(u32), ERROR),
    "pioche_game_aim": (i32, address, i32, i32, i32, i32, i32, text, P(u32), ERROR),
    "pioche_game_view": (i32, address, i32, P(abi.View), ERROR),
    "pioche_game_resample": (i32, address, i32, u64, P(address), ERROR),
    "pioche_game_observation": (i32, address, i32, P(c_float), size, ERROR),
    "pioche_game_observation_part": (i32, address, u32, P(abi.Part), ERROR),
    "pioche_game_event_count": (i32, address, i32, P(size), ERROR),
    "pioche_game_events": (i32, address, i32, size, P(abi.Event), size, P(size), ERROR),
    "pioche_game_seat_text": (i32, address, i32, text, NAMES, *TEXT_OUT, ERROR),
    "pioche_game_zone_text": (i32, address, i32, text, NAMES, *TEXT_OUT, ERROR),
    "pioche_game_move_text": (i32, address, i32, u32, text, NAMES, *TEXT_OUT, ERROR),
    "pioche_game_event_text": (i32, address, i32, size, text, NAMES, *TEXT_OUT, ERROR),
    "pioche_game_fact_text": (i32, address, i32, u32, text, NAMES, *TEXT_OUT, ERROR),
    "pioche_game_status_text": (i32, address, i32, text, NAMES, *TEXT_OUT, ERROR),
    "pioche_game_view_text": (i32, address, i32, text, NAMES, *TEXT_OUT, ERROR),
    "pioche_game_view_json": (i32, address, i32, text, NAMES, *TEXT_OUT, ERROR),
    "pioche_game_events_json": (i32, address, i32, size, text, NAMES, *TEXT_OUT, ERROR),
    "pioche_game_undo": (i32, address, ERROR),
    "pioche_game_redo": (i32, address, ERROR),
    "pioche_game_can_undo": (i32, address, P(u32), ERROR),
    "pioche_game_can_redo": (i32, address, P(u32), ERROR),
    "pioche_game_revealed": (i32, address, P(u32), ERROR),
    "pioche_game_history": (i32, address, P(u32), size, P(size), ERROR),
    "pioche_game_save": (i32, address, P(u8), size, P(size), ERROR),
    "pioche_game_load": (i32, address, size, P(address), ERROR),
    "pioche_game_record": (i32, address, *TEXT_OUT, ERROR),
    "pioche_game_from_record": (i32, address, size, P(address), ERROR),
    "pioche_game_new_with_host_chance": (i32, text, P(address), ERROR),
    "pioche_game_from_position_with_host_chance": (i32, address, size, P(address), ERROR),
    "pioche_game_chance_request": (i32, address, P(abi.Chance), ERROR),
    "pioche_game_supply_chance": (i32, address, u32, ERROR),
    "pioche_game_retract_chance": (i32, address, ERROR),
    "pioche_level_name": (text, u32),
    "pioche_bot_new": (i32, text, u64, u64, u32, P(address), ERROR),
    "pioche_bot_free": (None, address),
    "pioche_bot_decisions": (i32, address, P(u64), ERROR),
    "pioche_bot_set_decisions": (i32, address, u64, ERROR),
    "pioche_bot_choose": (i32, address, address, P(u32), ERROR),
    "pioche_bot_start": (i32, address, address, ERROR),
    "pioche_bot_start_review": (i32, address, address, i32, ERROR),
    "pioche_bot_think": (i32, address, u64, P(u32), ERROR),
    "pioche_bot_best": (i32, address, P(u32), ERROR),
    "pioche_bot_hints": (i32, address, P(abi.Hint), size, P(size), ERROR),
    "pioche_bot_mistakes": (i32, address, P(abi.Mistake), size, P(size), ERROR),
    "pioche_bot_arena": (i32, address, address, text, u64, u64, u64, u32, P(abi.Tally), ERROR),
    "pioche_tally_from_counts": (i32, u64, u64, u64, u32, P(abi.Tally), ERROR),
    "pioche_batch_default_settings": (i32, P(abi.BatchSettings), ERROR),
    "pioche_batch_new": (i32, text, P(abi.BatchSettings), P(address), ERROR),
    "pioche_batch_free": (None, address),
    "pioche_batch_observe": (i32, address, P(abi.BatchBuffers), ERROR),
    "pioche_batch_step": (i32, address, P(u32), size, u32, P(abi.BatchBuffers), ERROR),
    "pioche_batch_random_moves": (i32, address, P(u32), size, ERROR),
    "pioche_batch_seed": (i32, address, size, P(u64), ERROR),
    "pioche_playouts_run": (i32, text, u64, u64, u64, u32, P(abi.Playouts), ERROR),
    "pioche_stepper_apply": (i32, P(abi.Stepper), u32),
}
