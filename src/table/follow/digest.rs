//! The two digests of a viewer's events: the one in its revision, and its information key. Both are stored, so neither
//! ever changes.

use super::event_bytes;
use crate::games::Spec;
use crate::model::{Event, Seat, Viewer, ZoneKind};
use crate::table::play::digest_cache::{Digest, EVENTS_PER_DIGEST};
use crate::table::play::event_log::EventLog;
use crate::table::play::origin::SeatPrior;

pub const SPECTATOR: u8 = 0xff;

pub fn viewer_byte(viewer: Viewer) -> u8 {
    viewer.seat().map_or(SPECTATOR, |seat| seat.0)
}

pub fn digest_of(spec: Spec) -> u64 {
    fnv(0xcbf2_9ce4_8422_2325, spec.to_string().as_bytes())
}

/// The digests of the viewer's first `events` events.
#[inline(never)]
pub fn after(log: &dyn EventLog, viewer: Viewer, events: usize) -> Digest {
    let (spec, cache) = (log.spec(), log.digest_cache());
    let mut digest = cache.last_within(viewer, events).unwrap_or_else(|| {
        let revision = fnv(digest_of(spec), &[viewer_byte(viewer)]);
        Digest { events: 0, revision, key: revision.into(), is_dealing: false, has_begun: false }
    });
    if digest.events < events {
        log.events(viewer, digest.events..events, &mut |event| {
            add(&mut digest, log, viewer, event);
            if digest.events % EVENTS_PER_DIGEST == 0 || digest.events == events {
                cache.keep(viewer, digest);
            }
        });
    }
    digest
}

pub fn information_key(log: &dyn EventLog, seat: Seat) -> u128 {
    match log.prior(seat.into()) {
        SeatPrior { key: Some(key), is_stopped: true, .. } => key,
        _ => after(log, seat.into(), log.event_count(seat.into())).key,
    }
}

fn add(digest: &mut Digest, log: &dyn EventLog, viewer: Viewer, event: Event) {
    let (spec, bytes) = (log.spec(), event_bytes::write(log.spec(), event));
    (digest.events, digest.revision) = (digest.events + 1, fnv(digest.revision, &bytes));
    let is_hand = |zone| spec.zone(zone).is_ok_and(|zone| zone.kind == ZoneKind::Hand);
    digest.key = match event {
        // A sum is the same in any order.
        Event::Card { card: Some(card), to, .. } if digest.is_dealing && is_hand(to.zone) => {
            digest.key.wrapping_add(mixed(1, &[card.0, to.zone.0, 0]))
        }
        _ => mixed(digest.key, &bytes),
    };
    match event {
        Event::Deal { .. } => digest.is_dealing = true,
        Event::Turn { .. } | Event::End { .. } => {
            if let Some(key) = (!digest.has_begun).then(|| log.prior(viewer).key).flatten() {
                digest.key = key;
            }
            (digest.is_dealing, digest.has_begun) = (false, true);
        }
        _ => {}
    }
}

/// FNV-1a. It need only tell honest revisions apart: a client that forges its own misleads nobody but itself.
#[inline(never)]
fn fnv(digest: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(digest, |digest, &byte| (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// Wider, since a search compares billions of keys, and better mixed, since keys are added up.
#[inline(never)]
fn mixed(key: u128, bytes: &[u8]) -> u128 {
    const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
    bytes.iter().fold(key, |key, &byte| {
        let product = (key ^ u128::from(byte)).wrapping_add(1).wrapping_mul(GOLDEN_RATIO);
        product ^ product >> 64
    })
}
