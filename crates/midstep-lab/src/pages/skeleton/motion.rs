//! One character: its clips faded into one another, and its joints in the world.

use std::time::Duration;

use midstep::{Error, Mixer, Pose3, Skeleton, SkeletonClip};

pub type Matrix = [[f32; 4]; 3];

pub struct Character {
    pub mixer: Mixer,
    poses: Vec<Pose3>,
    weights: Vec<f32>,
    pub world: Vec<Matrix>,
    /// How many markers have fired.
    pub steps: usize,
}

impl Character {
    pub fn new(skeleton: &Skeleton, clip: &SkeletonClip) -> Result<Self, Error> {
        let (poses, weights) = (skeleton.rest_poses(), skeleton.rest_weights());
        let world = vec![Matrix::default(); poses.len()];
        let mut character = Self { mixer: Mixer::new(clip), poses, weights, world, steps: 0 };
        character.advance(skeleton, Duration::ZERO).map(|()| character)
    }

    #[rustfmt::skip]
    pub fn fade(&mut self, clip: &SkeletonClip, length: Duration, in_step: bool) -> Result<(), Error> {
        let mixer = &mut self.mixer;
        // shown {
        // When the gait changes, even during a fade:
        if in_step {
            mixer.fade_in_step(clip, length)?;
        } else {
            mixer.fade_to(clip, length)?;
        }
        // }
        Ok(())
    }

    #[rustfmt::skip]
    pub fn advance(&mut self, skeleton: &Skeleton, elapsed: Duration) -> Result<(), Error> {
        let Self { mixer, poses, weights, world, steps } = self;
        // shown {
        // Each frame: play, and hear the footsteps,
        let played = mixer.advance(elapsed);
        *steps += mixer.crossed(&played).count();

        // then pose the joints, and place them.
        mixer.sample(poses, weights)?;
        skeleton.world_matrices(poses, world)?;
        // }
        Ok(())
    }
}
