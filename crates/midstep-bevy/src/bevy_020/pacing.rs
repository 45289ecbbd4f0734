//! Pacing Bevy's virtual time.

use std::ops::{Deref, DerefMut};

use bevy_ecs::prelude::*;
use bevy_time::{Real, Time, TimeUpdateStrategy, Virtual, update_virtual_time};
use midstep::Pacer;

/// While this resource exists, frame times go through its [`Pacer`], which takes out timer noise.
///
/// `Time<Virtual>`, `Time` and so the fixed clock get the paced time, with Bevy's pause, speed and
/// cap applied as usual. `Time<Real>` stays as measured. Insert and remove it at any time. It
/// does nothing under `TimeUpdateStrategy::FixedTimesteps`, which promises a number of ticks.
///
/// ```
/// use bevy_app::App;
/// use midstep_bevy::bevy_020::{FramePacing, MidstepPlugin};
///
/// let mut pacing = FramePacing::default();
/// pacing.set_vsync(Some(true));
/// App::new().add_plugins(MidstepPlugin::default()).insert_resource(pacing);
/// ```
#[derive(Resource, Clone, Debug, Default)]
pub struct FramePacing {
    pacer: Pacer,
    /// The virtual clock before Bevy advanced it in this frame.
    before: Option<Time<Virtual>>,
}

impl Deref for FramePacing {
    type Target = Pacer;

    fn deref(&self) -> &Pacer {
        &self.pacer
    }
}

impl DerefMut for FramePacing {
    fn deref_mut(&mut self) -> &mut Pacer {
        &mut self.pacer
    }
}

pub(super) fn is_wanted(
    pacing: Option<Res<FramePacing>>,
    strategy: Res<TimeUpdateStrategy>,
) -> bool {
    pacing.is_some() && !matches!(*strategy, TimeUpdateStrategy::FixedTimesteps(_))
}

pub(super) fn remember(mut pacing: ResMut<FramePacing>, game: Res<Time<Virtual>>) {
    pacing.before = Some(*game);
}

/// Advances the virtual clock over again. It cannot be wound back, and setting `TimeUpdateStrategy`
/// instead would hide the measured time and take that setting from the user.
pub(super) fn pace(
    mut pacing: ResMut<FramePacing>,
    real: Res<Time<Real>>,
    mut game: ResMut<Time<Virtual>>,
    mut time: ResMut<Time>,
) {
    // Bevy's first frame has no measurement.
    let Some(mut before) = pacing.before.take().filter(|_| !real.elapsed().is_zero()) else {
        return;
    };
    // Another system may have paused the game in between.
    *before.context_mut() = *game.context();
    *game = before;
    let mut paced = Time::new_with(*real.context());
    paced.advance_by(pacing.pacer.pace(real.delta()));
    update_virtual_time(&mut time, &mut game, &paced);
}
