//! Drops the classes that are in no case, merges those that are alike, and puts the rest in an
//! order that doesn't depend on how they came about. The search then meets the same state again.

use itertools::Itertools;

use super::state::{Class, ClassState, Group};
use crate::oddball::rules::case::Direction;

pub struct Tidied {
    pub state: ClassState,
    /// What has become of each class. `None` if its balls are good.
    pub classes: Vec<Option<Class>>,
}

/// A group, as one of its classes sees it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Link {
    partner: Option<Class>,
    direction: Direction,
    may_lie: bool,
}

/// The links of every class, in one list to save allocations.
struct Links<'a> {
    sizes: &'a [u32],
    sorted: Vec<(Class, Link)>,
    /// Where each class's links start, and last where all of them end.
    starts: Vec<usize>,
}

impl<'a> Links<'a> {
    fn of(state: &'a ClassState) -> Self {
        let mut sorted = Vec::with_capacity(2 * state.groups.len());
        for &Group {
            first,
            second,
            direction,
            may_lie,
        } in &state.groups
        {
            let link = |partner| Link {
                partner,
                direction,
                may_lie,
            };
            sorted.push((first, link(second)));
            if let Some(second) = second.filter(|&second| second != first) {
                sorted.push((second, link(Some(first))));
            }
        }
        sorted.sort_unstable();

        let start_of = |class| sorted.partition_point(|&(owner, _)| usize::from(owner) < class);
        Self {
            sizes: &state.sizes,
            starts: (0..=state.sizes.len()).map(start_of).collect(),
            sorted,
        }
    }

    fn from(&self, class: Class) -> impl Iterator<Item = Link> + '_ {
        let class = usize::from(class);
        self.sorted[self.starts[class]..self.starts[class + 1]]
            .iter()
            .map(|&(_, link)| link)
    }

    /// Whether a ball of `one` and a ball of `other` can change places without changing the cases.
    fn are_alike(&self, one: Class, other: Class) -> bool {
        let outward = |class| {
            self.from(class)
                .filter(move |link| link.partner != Some(one) && link.partner != Some(other))
        };
        let between = |class, partner| {
            let links = self
                .from(class)
                .filter(move |link| link.partner == Some(partner));
            links.map(|link| (link.direction, link.may_lie))
        };
        let pairs_alike_within = |class: Class| {
            self.sizes[usize::from(class)] < 2 || between(class, class).eq(between(one, other))
        };
        outward(one).eq(outward(other)) && pairs_alike_within(one) && pairs_alike_within(other)
    }

    /// A number that is the same for classes that stand in the same relations. `trait_of` gives
    /// such a number for a partner, from an earlier round.
    fn fingerprint(&self, class: Class, trait_of: impl Fn(Class) -> u64) -> u64 {
        let weight = |link: Link| {
            let kind =
                1 + u64::from(link.direction == Direction::Heavy) + 2 * u64::from(link.may_lie);
            let partners = link.partner.map_or(1, |partner| {
                let balls = self.sizes[usize::from(partner)] - u32::from(partner == class);
                u64::from(balls) * trait_of(partner)
            });
            kind * kind * partners
        };
        self.from(class).map(weight).sum()
    }
}

pub fn tidy(state: &ClassState) -> Tidied {
    let links = Links::of(state);
    let all_classes = 0..state.sizes.len() as Class;

    let mut merged: Vec<Vec<Class>> = Vec::new();
    for class in all_classes
        .clone()
        .filter(|&class| links.from(class).next().is_some())
    {
        match merged
            .iter_mut()
            .find(|alike| links.are_alike(alike[0], class))
        {
            Some(alike) => alike.push(class),
            None => merged.push(vec![class]),
        }
    }

    let size_of = |alike: &Vec<Class>| {
        alike
            .iter()
            .map(|&class| state.sizes[usize::from(class)])
            .sum::<u32>()
    };
    let own = all_classes
        .map(|class| links.fingerprint(class, |_| 1))
        .collect_vec();
    merged.sort_by_cached_key(|alike| {
        let with_partners = links.fingerprint(alike[0], |partner| own[usize::from(partner)]);
        std::cmp::Reverse((own[usize::from(alike[0])], size_of(alike), with_partners))
    });

    let mut classes = vec![None; state.sizes.len()];
    for (number, alike) in (0..).zip(&merged) {
        for &class in alike {
            classes[usize::from(class)] = Some(number);
        }
    }
    let number = |class| classes[usize::from(class)].expect("it is in a group");
    let groups = state
        .groups
        .iter()
        .map(|group| group.renumbered(number))
        .sorted_unstable()
        .dedup()
        .collect();
    Tidied {
        state: ClassState {
            sizes: merged.iter().map(size_of).collect(),
            groups,
        },
        classes,
    }
}
