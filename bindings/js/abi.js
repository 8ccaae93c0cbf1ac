// Made by `make abi` from src/ffi; do not edit.
// What pioche.h declares and documents, as WebAssembly lays it out.

/** @import { Bytes } from "./bytes.js" */

/**
 * @typedef {(
 *   | "pioche_status_name"
 *   | "pioche_status_message"
 *   | "pioche_version"
 *   | "pioche_language_code"
 *   | "pioche_catalogue_game"
 *   | "pioche_catalogue_card"
 *   | "pioche_catalogue_phrase"
 *   | "pioche_catalogue_json"
 *   | "pioche_game_new"
 *   | "pioche_game_from_position"
 *   | "pioche_game_copy"
 *   | "pioche_game_free"
 *   | "pioche_game_spec"
 *   | "pioche_game_info"
 *   | "pioche_game_turn"
 *   | "pioche_game_legal_moves"
 *   | "pioche_game_apply"
 *   | "pioche_game_apply_as"
 *   | "pioche_game_arrange"
 *   | "pioche_game_resign"
 *   | "pioche_game_abandon"
 *   | "pioche_game_result"
 *   | "pioche_game_position"
 *   | "pioche_game_notation"
 *   | "pioche_game_parse_move"
 *   | "pioche_game_check_turn"
 *   | "pioche_game_read_move"
 *   | "pioche_game_aim"
 *   | "pioche_game_parse_card"
 *   | "pioche_game_resample"
 *   | "pioche_game_observation"
 *   | "pioche_game_observation_part"
 *   | "pioche_game_event_count"
 *   | "pioche_game_move_text"
 *   | "pioche_game_how_to_play"
 *   | "pioche_game_view_text"
 *   | "pioche_game_view_json"
 *   | "pioche_game_events_json"
 *   | "pioche_language_phrases"
 *   | "pioche_language_pack"
 *   | "pioche_game_reason"
 *   | "pioche_game_reason_text"
 *   | "pioche_error_text"
 *   | "pioche_error_refusal"
 *   | "pioche_game_score_sheet"
 *   | "pioche_game_undo"
 *   | "pioche_game_redo"
 *   | "pioche_game_can_undo"
 *   | "pioche_game_can_redo"
 *   | "pioche_game_revealed"
 *   | "pioche_game_history"
 *   | "pioche_game_before_move"
 *   | "pioche_game_save"
 *   | "pioche_game_load"
 *   | "pioche_game_record"
 *   | "pioche_game_from_record"
 *   | "pioche_game_new_with_host_chance"
 *   | "pioche_game_from_position_with_host_chance"
 *   | "pioche_game_chance_request"
 *   | "pioche_game_supply_chance"
 *   | "pioche_game_retract_chance"
 *   | "pioche_game_revision"
 *   | "pioche_game_check_revision"
 *   | "pioche_game_apply_at_revision"
 *   | "pioche_game_update_for"
 *   | "pioche_game_follow"
 *   | "pioche_game_receive"
 *   | "pioche_game_viewer"
 *   | "pioche_level_name"
 *   | "pioche_bot_new"
 *   | "pioche_bot_free"
 *   | "pioche_bot_start"
 *   | "pioche_bot_start_review"
 *   | "pioche_bot_think"
 *   | "pioche_bot_best"
 *   | "pioche_bot_hints"
 *   | "pioche_bot_mistakes"
 *   | "pioche_playouts_run"
 * )} Call
 */

export const VERSION = 100;
export const MAX_SEATS = 8;
export const MAX_MOVES = 256;
export const NO_SEAT = -1;
export const CHANCE_SEAT = -2;
export const SPECTATOR = -3;
export const REFEREE = -4;
export const NONE = -1;
export const HIDDEN = -2;
export const SUIT_CLUBS = 0;
export const SUIT_SPADES = 1;
export const SUIT_HEARTS = 2;
export const SUIT_DIAMONDS = 3;
export const MAX_TEXT_BYTES = 4096;
export const MAX_POSITION_BYTES = 1048576;
export const MAX_SAVE_BYTES = 8388608;
export const MAX_RECORD_BYTES = 67108864;
export const MAX_UPDATE_BYTES = 8388608;
export const MAX_PHRASES_BYTES = 262144;
export const MAX_LANGUAGE_BYTES = 524288;
export const OPTION_NUMBER = 0;
export const OPTION_FLAG = 1;
export const OPTION_CHOICE = 2;
export const MAX_CHOICES = 8;
export const COLOUR_BLACK = 0;
export const COLOUR_RED = 1;
export const COLOUR_BLUE = 2;
export const MAX_ZONES = 32;
export const MAX_CARDS = 256;
export const MAX_FACTS = 256;
export const MAX_MELDS = 8;
export const ZONE_HAND = 0;
export const ZONE_STOCK = 1;
export const ZONE_DISCARD = 2;
export const ZONE_TRICK = 3;
export const ZONE_WON = 4;
export const ZONE_ROW = 5;
export const ZONE_MARKET = 6;
export const ZONE_BOX = 7;
export const ZONE_TAKEN = 8;
export const LAYOUT_PILE = 0;
export const LAYOUT_FAN = 1;
export const LAYOUT_RUN = 2;
export const LAYOUT_SLOTS = 3;
export const FACT_AT_LEAST = 0;
export const FACT_AT_MOST = 1;
export const FACT_AT = 2;
export const INFORMATION_KEY_BYTES = 16;
export const EVENT_DEAL = 0;
export const EVENT_MOVE = 1;
export const EVENT_CARD = 2;
export const EVENT_SHOW = 3;
export const EVENT_SHUFFLE = 4;
export const EVENT_LEARN = 5;
export const EVENT_TRICK = 6;
export const EVENT_MELD = 7;
export const EVENT_TRUMP = 8;
export const EVENT_SCORE = 9;
export const EVENT_NOTICE = 10;
export const EVENT_TURN = 11;
export const EVENT_END = 12;
export const MAX_OUTCOMES = 64;
export const CHANCE_CARD = 0;
export const CHANCE_PLACE = 1;
export const MAX_REVISION_BYTES = 64;

export const OK = 0;
export const NULL_POINTER = 1;
export const BUFFER_TOO_SMALL = 2;
export const BAD_TEXT = 3;
export const BAD_SPEC = 4;
export const UNKNOWN_GAME = 5;
export const UNKNOWN_OPTION = 6;
export const BAD_OPTION_VALUE = 7;
export const DUPLICATE_OPTION = 8;
export const BAD_NOTATION = 9;
export const MOVE_OUT_OF_RANGE = 10;
export const ILLEGAL_MOVE = 11;
export const GAME_OVER = 12;
export const BAD_JSON = 13;
export const BAD_POSITION = 14;
export const BAD_SEAT = 15;
export const NOT_YOUR_TURN = 16;
export const BAD_ARGUMENT = 17;
export const BAD_STRUCT_SIZE = 18;
export const NOTHING_TO_UNDO = 19;
export const NOTHING_TO_REDO = 20;
export const BAD_SAVE = 21;
export const NEWER_VERSION = 22;
export const BAD_RECORD = 23;
export const CHANCE_PENDING = 24;
export const NO_CHANCE_PENDING = 25;
export const BAD_OUTCOME = 26;
export const UNKNOWN_LANGUAGE = 27;
export const UNKNOWN_LEVEL = 28;
export const BAD_BUDGET = 29;
export const NOT_THINKING = 30;
export const TOO_LARGE = 31;
export const OUT_OF_MEMORY = 32;
export const UNSUPPORTED = 33;
export const PANIC = 34;
export const BROKEN = 35;
export const STALE = 36;
export const SECRET = 37;
export const READ_ONLY = 38;
export const BAD_UPDATE = 39;
export const OUT_OF_STEP = 40;
export const BAD_PHRASES = 41;

export class PiocheError {
  static size = 560;
  #bytes;
  #at;

  /** @param {Bytes} bytes */
  constructor(bytes, at = 0) {
    this.#bytes = bytes;
    this.#at = at;
  }

  get status() {
    return this.#bytes.i32(this.#at + 0);
  }

  get line() {
    return this.#bytes.u32(this.#at + 4);
  }

  get offset() {
    return this.#bytes.i64(this.#at + 8);
  }

  get rule() {
    return this.#bytes.text(this.#at + 16);
  }

  get message() {
    return this.#bytes.text(this.#at + 48);
  }
}

export class PiocheCatalogueGame {
  static size = 152;
  #bytes;
  #at;

  /** @param {Bytes} bytes */
  constructor(bytes, at = 0) {
    this.#bytes = bytes;
    this.#at = at;
  }

  get minPlayers() {
    return this.#bytes.u32(this.#at + 4);
  }

  get maxPlayers() {
    return this.#bytes.u32(this.#at + 8);
  }

  get optionCount() {
    return this.#bytes.u32(this.#at + 12);
  }

  get cardCount() {
    return this.#bytes.u32(this.#at + 16);
  }

  get moveCount() {
    return this.#bytes.u32(this.#at + 20);
  }

  get name() {
    return this.#bytes.text(this.#at + 24);
  }

  get title() {
    return this.#bytes.text(this.#at + 56);
  }
}

export class PiocheCatalogueCard {
  static size = 168;
  #bytes;
  #at;

  /** @param {Bytes} bytes */
  constructor(bytes, at = 0) {
    this.#bytes = bytes;
    this.#at = at;
  }

  get suit() {
    return this.#bytes.i32(this.#at + 4);
  }

  get colour() {
    return this.#bytes.u32(this.#at + 8);
  }

  get special() {
    return this.#bytes.u32(this.#at + 12);
  }

  get value() {
    return this.#bytes.u32(this.#at + 16);
  }

  get copies() {
    return this.#bytes.u32(this.#at + 20);
  }

  get name() {
    return this.#bytes.text(this.#at + 24);
  }

  get rank() {
    return this.#bytes.text(this.#at + 40);
  }

  get face() {
    return this.#bytes.text(this.#at + 56);
  }

  get label() {
    return this.#bytes.text(this.#at + 72);
  }
}

export class PiocheGameInfo {
  static size = 64;
  #bytes;
  #at;

  /** @param {Bytes} bytes */
  constructor(bytes, at = 0) {
    this.#bytes = bytes;
    this.#at = at;
  }

  get catalogueIndex() {
    return this.#bytes.u32(this.#at + 4);
  }

  get players() {
    return this.#bytes.u32(this.#at + 8);
  }

  get moveCount() {
    return this.#bytes.u32(this.#at + 12);
  }

  get observationSize() {
    return this.#bytes.u32(this.#at + 16);
  }

  get observationParts() {
    return this.#bytes.u32(this.#at + 20);
  }

  get hostChance() {
    return this.#bytes.u32(this.#at + 24);
  }

  /** @param {number} index */
  teams(index) {
    return this.#bytes.u32(this.#at + 28 + 4 * index);
  }

  get mostMoves() {
    return this.#bytes.u32(this.#at + 60);
  }
}

export class PiocheResult {
  static size = 72;
  #bytes;
  #at;

  /** @param {Bytes} bytes */
  constructor(bytes, at = 0) {
    this.#bytes = bytes;
    this.#at = at;
  }

  get over() {
    return this.#bytes.u32(this.#at + 4);
  }

  get truncated() {
    return this.#bytes.u32(this.#at + 8);
  }

  get winners() {
    return this.#bytes.u32(this.#at + 12);
  }

  /** @param {number} index */
  scores(index) {
    return this.#bytes.i32(this.#at + 16 + 4 * index);
  }

  get ending() {
    return this.#bytes.text(this.#at + 48);
  }
}

export class PiocheMeld {
  static size = 12;
  #bytes;
  #at;

  /** @param {Bytes} bytes */
  constructor(bytes, at = 0) {
    this.#bytes = bytes;
    this.#at = at;
  }

  get seat() {
    return this.#bytes.i32(this.#at + 0);
  }

  get suit() {
    return this.#bytes.i32(this.#at + 4);
  }

  get points() {
    return this.#bytes.i32(this.#at + 8);
  }
}

export class PiochePart {
  static size = 36;
  #bytes;
  #at;

  /** @param {Bytes} bytes */
  constructor(bytes, at = 0) {
    this.#bytes = bytes;
    this.#at = at;
  }

  get name() {
    return this.#bytes.text(this.#at + 0);
  }

  get offset() {
    return this.#bytes.u32(this.#at + 24);
  }

  get rows() {
    return this.#bytes.u32(this.#at + 28);
  }

  get columns() {
    return this.#bytes.u32(this.#at + 32);
  }
}

export class PiocheReason {
  static size = 56;
  #bytes;
  #at;

  /** @param {Bytes} bytes */
  constructor(bytes, at = 0) {
    this.#bytes = bytes;
    this.#at = at;
  }

  get seat() {
    return this.#bytes.i32(this.#at + 4);
  }

  get card() {
    return this.#bytes.i32(this.#at + 8);
  }

  get suit() {
    return this.#bytes.i32(this.#at + 12);
  }

  get zone() {
    return this.#bytes.i32(this.#at + 16);
  }

  get count() {
    return this.#bytes.i32(this.#at + 20);
  }

  get code() {
    return this.#bytes.text(this.#at + 24);
  }
}

export class PiocheRefusal {
  static size = 96;
  #bytes;
  #at;

  /** @param {Bytes} bytes */
  constructor(bytes, at = 0) {
    this.#bytes = bytes;
    this.#at = at;
  }

  get card() {
    return this.#bytes.i32(this.#at + 4);
  }

  get otherCard() {
    return this.#bytes.i32(this.#at + 8);
  }

  get zone() {
    return this.#bytes.i32(this.#at + 12);
  }

  get place() {
    return this.#bytes.i32(this.#at + 16);
  }

  get count() {
    return this.#bytes.i32(this.#at + 20);
  }

  get seat() {
    return this.#bytes.i32(this.#at + 24);
  }

  get mover() {
    return this.#bytes.i32(this.#at + 28);
  }

  get code() {
    return this.#bytes.text(this.#at + 32);
  }

  get cardName() {
    return this.#bytes.text(this.#at + 64);
  }

  get otherCardName() {
    return this.#bytes.text(this.#at + 80);
  }
}

export class PiocheDeal {
  static size = 204;
  #bytes;
  #at;

  /** @param {Bytes} bytes */
  constructor(bytes, at = 0) {
    this.#bytes = bytes;
    this.#at = at;
  }

  get dealer() {
    return this.#bytes.i32(this.#at + 0);
  }

  get finished() {
    return this.#bytes.u32(this.#at + 4);
  }

  /** @param {number} index */
  cardPoints(index) {
    return this.#bytes.i32(this.#at + 8 + 4 * index);
  }

  /** @param {number} index */
  meldPoints(index) {
    return this.#bytes.i32(this.#at + 40 + 4 * index);
  }

  /** @param {number} index */
  totals(index) {
    return this.#bytes.i32(this.#at + 72 + 4 * index);
  }

  get meldCount() {
    return this.#bytes.u32(this.#at + 104);
  }

  /** @param {number} index */
  melds(index) {
    return new PiocheMeld(this.#bytes, this.#at + 108 + 12 * index);
  }
}

export class PiocheChance {
  static size = 532;
  #bytes;
  #at;

  /** @param {Bytes} bytes */
  constructor(bytes, at = 0) {
    this.#bytes = bytes;
    this.#at = at;
  }

  get kind() {
    return this.#bytes.u32(this.#at + 4);
  }

  get zone() {
    return this.#bytes.i32(this.#at + 8);
  }

  get count() {
    return this.#bytes.u32(this.#at + 12);
  }

  get totalWeight() {
    return this.#bytes.u32(this.#at + 16);
  }

  /** @param {number} index */
  outcomes(index) {
    return this.#bytes.u32(this.#at + 20 + 4 * index);
  }

  /** @param {number} index */
  weights(index) {
    return this.#bytes.u32(this.#at + 276 + 4 * index);
  }
}

export class PiocheHint {
  static size = 12;
  #bytes;
  #at;

  /** @param {Bytes} bytes */
  constructor(bytes, at = 0) {
    this.#bytes = bytes;
    this.#at = at;
  }

  get move() {
    return this.#bytes.u32(this.#at + 0);
  }

  get value() {
    return this.#bytes.f32(this.#at + 4);
  }

  get exact() {
    return this.#bytes.u32(this.#at + 8);
  }
}

export class PiocheMistake {
  static size = 20;
  #bytes;
  #at;

  /** @param {Bytes} bytes */
  constructor(bytes, at = 0) {
    this.#bytes = bytes;
    this.#at = at;
  }

  get index() {
    return this.#bytes.u32(this.#at + 0);
  }

  get played() {
    return this.#bytes.u32(this.#at + 4);
  }

  get best() {
    return this.#bytes.u32(this.#at + 8);
  }

  get loss() {
    return this.#bytes.f32(this.#at + 12);
  }

  get exact() {
    return this.#bytes.u32(this.#at + 16);
  }
}

export class PiochePlayouts {
  static size = 104;
  #bytes;
  #at;

  /** @param {Bytes} bytes */
  constructor(bytes, at = 0) {
    this.#bytes = bytes;
    this.#at = at;
  }

  get players() {
    return this.#bytes.u32(this.#at + 4);
  }

  get games() {
    return this.#bytes.u64(this.#at + 8);
  }

  get moves() {
    return this.#bytes.u64(this.#at + 16);
  }

  get draws() {
    return this.#bytes.u64(this.#at + 24);
  }

  get truncated() {
    return this.#bytes.u64(this.#at + 32);
  }

  /** @param {number} index */
  wins(index) {
    return this.#bytes.u64(this.#at + 40 + 8 * index);
  }
}
