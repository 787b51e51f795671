//! An adaptive plan as JSON: `{"left", "right", "<", "=", ">"}` down to `{"answer"}`.

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use crate::oddball::{Ball, Fork, Node, Outcome, Weighing};

/// A tree on its way to or from a file.
#[derive(PartialEq, Deserialize)]
#[serde(try_from = "Fields")]
pub struct TreeJson(pub Node);

#[derive(Deserialize)]
struct Fields {
    answer: Option<String>,
    left: Option<Vec<Ball>>,
    right: Option<Vec<Ball>>,
    #[serde(rename = "<")]
    lighter: Option<TreeJson>,
    #[serde(rename = "=")]
    balanced: Option<TreeJson>,
    #[serde(rename = ">")]
    heavier: Option<TreeJson>,
}

impl TryFrom<Fields> for TreeJson {
    type Error = String;

    fn try_from(fields: Fields) -> Result<Self, String> {
        let after = [fields.lighter, fields.balanced, fields.heavier].map(|child| Some(child?.0));
        match (fields.answer, fields.left, fields.right) {
            (Some(answer), None, None) => Ok(Self(Node::Leaf(answer.parse()?))),
            (None, Some(left), Some(right)) => Ok(Self(Node::Fork(Box::new(Fork {
                weighing: Weighing { left, right },
                after,
            })))),
            _ => Err("a node needs either an answer or two pans".to_owned()),
        }
    }
}

impl Serialize for TreeJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Borrowed(&self.0).serialize(serializer)
    }
}

struct Borrowed<'a>(&'a Node);

impl Serialize for Borrowed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        match self.0 {
            Node::Leaf(answer) => map.serialize_entry("answer", &answer.to_string())?,
            Node::Fork(fork) => {
                map.serialize_entry("left", &fork.weighing.left)?;
                map.serialize_entry("right", &fork.weighing.right)?;
            }
        }
        for outcome in Outcome::ALL {
            if let Some(child) = self.0.child(outcome) {
                map.serialize_entry(outcome.symbol(), &Borrowed(child))?;
            }
        }
        map.end()
    }
}
