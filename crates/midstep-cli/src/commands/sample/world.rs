//! The world matrices of a glTF file's nodes, as tables, JSON and CSV.

use std::iter;

use anyhow::{Context, Result, bail, ensure};
use midstep::{Interpolate, Skeleton, SkeletonClip, SkeletonNode};
use midstep_import::Animations;
use serde::Serialize;

use super::MAX_NUMBERS;
use super::load::{Clip, gltf_time};
use crate::number::{fixed, short};
use crate::output::{self, List, abridged, csv_text};

type Matrix = [[f32; 4]; 3];

/// What each of a matrix's numbers is called.
const ENTRIES: [&str; 12] =
    ["m00", "m01", "m02", "m03", "m10", "m11", "m12", "m13", "m20", "m21", "m22", "m23"];

/// A clip, or none for the nodes at rest, and the times at which it is wanted.
pub type Take<'a> = (Option<&'a Clip<'a>>, &'a [f64]);

pub struct World<'a> {
    skeleton: Skeleton,
    /// For each take, every node's matrix at its first time, then at its second, and so on.
    takes: Vec<(Take<'a>, Vec<Matrix>)>,
}

/// One node in one take.
#[derive(Clone, Copy)]
struct Row<'a> {
    clip: Option<&'a Clip<'a>>,
    index: usize,
    node: &'a SkeletonNode,
    times: &'a [f64],
    matrices: &'a [Matrix],
}

impl<'a> World<'a> {
    pub fn new(animations: &Animations, takes: Vec<Take<'a>>) -> Result<Self> {
        let skeleton = animations.skeleton()?;
        let (mut poses, mut weights) = (skeleton.rest_poses(), skeleton.rest_weights());
        let times: usize = takes.iter().map(|(_, times)| times.len()).sum();
        ensure!(
            times.saturating_mul(ENTRIES.len() * poses.len() + weights.len()) <= MAX_NUMBERS,
            "the nodes come to more than {MAX_NUMBERS} numbers; ask for fewer times, or pick a --clip"
        );
        let play = |take @ (clip, times): Take<'a>| {
            let clip = match clip {
                Some(clip) => animations.clips()[clip.index].bind(&skeleton)?,
                None => SkeletonClip::new(&skeleton, [])?,
            };
            let (mut matrices, count) = (Vec::new(), poses.len());
            matrices
                .try_reserve_exact(times.len() * count)
                .ok()
                .context("there is not enough memory for the matrices")?;
            matrices.resize(times.len() * count, Matrix::default());
            for (&time, world) in times.iter().zip(matrices.chunks_mut(count.max(1))) {
                clip.sample(gltf_time(time), &mut poses, &mut weights)?;
                skeleton.world_matrices(&poses, world)?;
                if let Some(node) = world.iter().position(|matrix| !matrix.all_finite()) {
                    bail!("the world matrix of node {node} overflows at {} s", short(time));
                }
            }
            Ok((take, matrices))
        };
        let takes = takes.into_iter().map(play).collect::<Result<_>>()?;
        Ok(Self { skeleton, takes })
    }

    fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        self.takes.iter().flat_map(|((clip, times), matrices)| {
            let nodes = self.skeleton.nodes().iter().enumerate();
            nodes.map(|(index, node)| Row { clip: *clip, index, node, times, matrices })
        })
    }

    pub fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Entry<'a, S> {
            clip: Option<usize>,
            clip_name: Option<&'a str>,
            node: usize,
            name: Option<&'a str>,
            parent: Option<usize>,
            samples: S,
        }
        #[derive(Serialize)]
        struct Sample<'a> {
            t: f64,
            matrix: &'a [f32],
        }
        List(self.rows().map(|row| Entry {
            clip: row.clip.map(|clip| clip.index),
            clip_name: row.clip.and_then(|clip| clip.name),
            node: row.index,
            name: row.node.name(),
            parent: row.node.parent(),
            samples: List(row.samples().map(|(t, matrix)| Sample { t, matrix })),
        }))
    }

    /// A terminal has no room for twelve numbers, so it gets the positions.
    pub fn table(&self) -> Result<()> {
        let cells = self.rows().flat_map(|row| {
            row.samples().map(move |(t, matrix)| {
                let clip = row.clip.map_or("-".to_owned(), Clip::label);
                let parent = row.node.parent().map_or("-".to_owned(), |node| node.to_string());
                let names =
                    [clip, abridged(row.node.name().unwrap_or("-")), row.index.to_string(), parent];
                let numbers = iter::once(t).chain([3, 7, 11].map(|entry| matrix[entry].into()));
                names.into_iter().chain(numbers.map(|x| fixed(x, 4))).collect()
            })
        });
        output::print(|out| {
            output::table(out, &["clip", "name", "node", "parent", "t", "x", "y", "z"], 2, cells)?;
            Ok(writeln!(out, "\nPositions in the world. Add --json or --csv for whole matrices.")?)
        })
    }

    pub fn csv(&self) -> Result<()> {
        let index = |index: Option<usize>| index.map(|index| index.to_string()).unwrap_or_default();
        let cells = self.rows().flat_map(|row| {
            row.samples().map(move |(t, matrix)| {
                let names = [
                    index(row.clip.map(|clip| clip.index)),
                    csv_text(row.clip.and_then(|clip| clip.name).unwrap_or_default()),
                    row.index.to_string(),
                    csv_text(row.node.name().unwrap_or_default()),
                    index(row.node.parent()),
                    format!("{t:?}"),
                ];
                names.into_iter().chain(matrix.iter().map(|x| format!("{x:?}"))).collect()
            })
        });
        output::csv(
            &[&["clip", "clip_name", "node", "name", "parent", "t"][..], &ENTRIES].concat(),
            cells,
        )
    }
}

impl<'a> Row<'a> {
    fn samples(self) -> impl Iterator<Item = (f64, &'a [f32])> + Clone {
        let nodes = self.matrices.len() / self.times.len();
        let matrices = self.matrices[self.index..].iter().step_by(nodes);
        self.times.iter().copied().zip(matrices.map(|matrix| matrix.as_flattened()))
    }
}
