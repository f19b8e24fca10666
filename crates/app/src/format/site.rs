//! A site is the page, published with one game's ruleset. Its links carry no slice of that.

use std::sync::Arc;

use panoply_input::{ReadError, words::count};
use panoply_rules::Ruleset;

use super::{Bundle, BundleKind, Edition, Import, ReceivedBuild, Record, RulesetBuild};

/// How many of the things that a link loses on another edition are named.
const NAMED_LOSSES: usize = 20;

impl Import {
    /// As much of it as the site of this game has a use for. Panoply itself takes all.
    pub fn for_site(self, site: Option<&Arc<Ruleset>>) -> Result<Self, ReadError> {
        let Some(site) = site else { return Ok(self) };
        match self {
            Self::ShortPlan(build) if build.edition.id == site.id => {
                open_on(*build, site).map(Self::Plan)
            }
            Self::Plan(ref received) if received.made_with.id == site.id => Ok(self),
            Self::Ruleset(ref ruleset) if ruleset.id == site.id => Ok(self),
            Self::Bundle(bundle) if bundle.kind == BundleKind::Backup => {
                Ok(Self::Bundle(narrowed(bundle, site)))
            }
            _ => Err(ReadError::Unreadable(format!(
                "This site opens only builds and backups of {}. That is something else.",
                site.name
            ))),
        }
    }
}

/// A link from any edition opens on the site's, which is the only one that every player has.
fn open_on(sent: RulesetBuild, site: &Arc<Ruleset>) -> Result<ReceivedBuild, ReadError> {
    let made_with = sent.edition.clone();
    let mut caveats = Vec::new();
    let build = if made_with.fingerprint == *site.fingerprint() {
        site.loadout(&sent.plan)?;
        RulesetBuild {
            edition: Edition::of(site),
            ..sent
        }
    } else {
        let (build, misfits) = sent.moved_to(None, site);
        caveats.push(format!(
            "This link was made with another edition ({}). The numbers here are those of the site’s \
            present one ({}), and may differ from what its sender saw.",
            made_with.title(),
            build.edition.title(),
        ));
        let named = misfits.iter().take(NAMED_LOSSES);
        caveats.extend(named.map(|misfit| format!("No longer fits: {}", misfit.message)));
        build
    };
    Ok(ReceivedBuild {
        build: Arc::new(build),
        ruleset: site.clone(),
        made_with,
        caveats,
    })
}

fn narrowed(mut backup: Bundle, site: &Ruleset) -> Bundle {
    let before = backup.records.len();
    backup.records.retain(|incoming| match &incoming.record {
        Record::Build(build) => build.edition.id == site.id,
        Record::Gear(gear) => gear.game == site.id,
        _ => false,
    });
    backup.rulesets.retain(|ruleset| ruleset.id == site.id);
    if let left_out @ 1.. = before - backup.records.len() {
        backup.notes.push(format!(
            "Left out: {}. This site keeps only builds and items of {}.",
            count(left_out, "record"),
            site.name
        ));
    }
    backup
}
