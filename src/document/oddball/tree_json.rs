//! An adaptive plan as JSON: `{"left", "right", "<", "=", ">"}` down to `{"answer"}`.

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use crate::oddball::{Ball, ByOutcome, Conclusion, Outcome, Tree, Weighing};
use crate::words::shortened;

const MOST_QUOTED: usize = 20;

/// A tree on its way to or from a file.
#[derive(PartialEq, Deserialize)]
#[serde(try_from = "Fields")]
pub struct TreeJson(pub Tree);

/// All the keys that a node may have. `try_from` decides whether it is a leaf or a weighing.
#[derive(Deserialize)]
struct Fields {
    answer: Option<String>,
    left: Option<Vec<Ball>>,
    right: Option<Vec<Ball>>,
    #[serde(rename = "<")]
    left_lighter: Option<TreeJson>,
    #[serde(rename = "=")]
    balanced: Option<TreeJson>,
    #[serde(rename = ">")]
    left_heavier: Option<TreeJson>,
}

#[derive(Debug, thiserror::Error)]
pub enum NodeError {
    #[error("\"{}\" is not an answer", shortened(.0, MOST_QUOTED))]
    NotAnAnswer(String),
    #[error("a node needs either an answer or two pans")]
    NeitherKind,
}

impl TryFrom<Fields> for TreeJson {
    type Error = NodeError;

    fn try_from(fields: Fields) -> Result<Self, NodeError> {
        let tree = match (fields.answer, fields.left, fields.right) {
            (Some(answer), None, None) => {
                Tree::End(Conclusion::of_symbols(&answer).ok_or(NodeError::NotAnAnswer(answer))?)
            }
            (None, Some(left), Some(right)) => {
                let branch = |json: Option<Self>| json.map(|Self(tree)| tree);
                let after = ByOutcome {
                    left_lighter: branch(fields.left_lighter),
                    balanced: branch(fields.balanced),
                    left_heavier: branch(fields.left_heavier),
                };
                Tree::weigh(Weighing { left, right }, after)
            }
            _ => return Err(NodeError::NeitherKind),
        };
        Ok(Self(tree))
    }
}

impl Serialize for TreeJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Branch(&self.0).serialize(serializer)
    }
}

/// A borrowed subtree, so that it can be serialized without being cloned into a `TreeJson`.
struct Branch<'a>(&'a Tree);

impl Serialize for Branch<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        match self.0 {
            Tree::End(conclusion) => map.serialize_entry("answer", &conclusion.to_string())?,
            Tree::Weigh(decision) => {
                map.serialize_entry("left", &decision.weighing.left)?;
                map.serialize_entry("right", &decision.weighing.right)?;
                for outcome in Outcome::ALL {
                    if let Some(branch) = &decision.after[outcome] {
                        map.serialize_entry(outcome.symbol(), &Branch(branch))?;
                    }
                }
            }
        }
        map.end()
    }
}
