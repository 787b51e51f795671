//! The words of the help.

pub struct Page {
    pub name: &'static str,
    pub sections: &'static [Section],
    pub shortcuts: &'static [Shortcut],
}

pub struct Section {
    pub heading: &'static str,
    pub text: &'static str,
}

pub struct Shortcut {
    pub keys: &'static str,
    pub effect: &'static str,
}

const fn shortcut(keys: &'static str, effect: &'static str) -> Shortcut {
    Shortcut { keys, effect }
}

/// A puzzle's page has the name of its tab.
pub const PAGES: [Page; 5] = [ODDBALL, EGG_DROP, CHAIN, GENERAL, ABOUT];

const ODDBALL: Page = Page {
    name: "Oddball",
    sections: &[
        Section {
            heading: "The rules",
            text: "One ball is heavier or lighter than the others. Find it with as few uses of a \
                   balance as you can. Both pans must hold the same number of balls. < means \
                   that the left pan is lighter, = that the pans balance, and > that the left \
                   pan is heavier. 7+ is the case that ball 7 is heavy.",
        },
        Section {
            heading: "How it is solved",
            text: "A weighing can fall in three ways, so W weighings tell at most 3^W cases \
                   apart. A fixed plan gives each ball its own pattern of left, right and aside. \
                   An adaptive plan is searched for, by splitting the cases that are left as \
                   evenly as possible. Every case is then played through the plan.",
        },
        Section {
            heading: "Harder variants",
            text: "Under More variants, two balls can be odd, the balance can lie once, or the \
                   pans can be small. A search finds an adaptive plan, and says whether fewer \
                   weighings are ruled out. With a lie, pick the weighing that lies, and step \
                   through to see it found out.",
        },
        Section {
            heading: "Why and Try it",
            text: "Why steps through the argument for the answer. In Try it you weigh for \
                   yourself. Each click on Hint gives more away: the idea, the shape, the move.",
        },
        Section {
            heading: "Check mine",
            text: "Under Build, click an open branch, put balls on the pans and click Weigh. Or write \
                   one weighing on each line, such as 1-4 against 5-8, and start each later one with \
                   its outcome, such as \"balanced:\". You can also paste a whole post. If it is too \
                   free to check as it stands, the app marks its weighings and asks you where each \
                   one belongs. Play steps through any case.",
        },
        Section {
            heading: "A real balance",
            text: "In Try it, choose Real balance. Make the weighing shown, or one of your own, and \
                   click how it falls. Or paste the results that you have, one a line: 1 2 < 3 4.",
        },
        Section {
            heading: "SAT",
            text: "This mode states the classic puzzle as a formula for a SAT solver. Export it \
                   as CNF or SMT-LIB for another solver, and import what that prints, its \
                   certificate. Strategies narrow the search, and can make a solvable puzzle \
                   UNSAT. A refutation can be checked here, or saved as a DRAT proof.",
        },
    ],
    shortcuts: &[
        shortcut("↑  ↓", "The row above or below"),
        shortcut("+  −", "Zoom the tree"),
        shortcut(
            "B  Tab  Esc",
            "Try it: go to the balls, to the next one, away",
        ),
        shortcut(
            "L  R  Backspace",
            "Try it: the ball under the pointer or focus goes left, right or aside",
        ),
        shortcut("Enter  H", "Try it: weigh, hint"),
    ],
};

const EGG_DROP: Page = Page {
    name: "Egg drop",
    sections: &[
        Section {
            heading: "The rules",
            text: "Eggs break when dropped from some floor or any above it, or perhaps from \
                   none. A broken egg is gone, and one that survives is as good as new. Find \
                   that floor in the fewest drops, even with the worst luck.",
        },
        Section {
            heading: "How it is solved",
            text: "Call the answer for n eggs and k floors f(n, k). After a drop from floor x, \
                   either n − 1 eggs are left for the x − 1 floors below, or n eggs for the k − \
                   x above. The best x makes the worse of those least. The heatmap shows f; \
                   click a cell for its reason. No table is needed, though: d drops and n eggs \
                   cover C(d, 1) + … + C(d, n) floors, so any size is instant.",
        },
        Section {
            heading: "Why and Try it",
            text: "Why works up from one egg to the answer. In Try it you pick the floors. Each \
                   click on Hint gives more away: the idea, the shape, the move.",
        },
        Section {
            heading: "The other modes",
            text: "Tree shows the whole strategy, and Fill the table works out a small table cell \
                   by cell. Check mine judges your plan for two eggs. List the first egg's floors, \
                   such as 10, 20, 30, and end with three dots to go on likewise.",
        },
        Section {
            heading: "Averages",
            text: "They treat all cases as equally likely. The textbook plan drops from as high \
                   as it can afford. The other has the same worst case, and the best average \
                   too.",
        },
    ],
    shortcuts: &[
        shortcut("↑  ↓", "The floor from which eggs break"),
        shortcut("+  −", "Zoom the heatmap or the tree"),
        shortcut("Page Up  Page Down", "Pan the heatmap"),
        shortcut("Enter  H", "Try it: drop, hint"),
    ],
};

const CHAIN: Page = Page {
    name: "Chain",
    sections: &[
        Section {
            heading: "The rules",
            text: "Thirty marbles run in two rings. Slide either ring, or twist the right half a \
                   quarter turn, which joins the rings anew. It is solved when the rings are \
                   linked and each colour is in one run of five. Hold the left half still, with \
                   its long arc flat. Each place and each quarter turn is a move, and equal moves in \
                   a row are one step. Drag a marble to slide, or the dark half to twist.",
        },
        Section {
            heading: "How it is solved",
            text: "The search follows many promising positions at once. It looks for the fewest \
                   steps, which is the least work for your hands, unless you choose the fewest \
                   moves. Prove it then rules out every solution with fewer moves. For a well \
                   scrambled puzzle that needs a big table, which is built once.",
        },
        Section {
            heading: "Learn",
            text: "Two tricks solve any position. The trade takes one marble of each ring across \
                   to the other, and the hop makes one marble pass its neighbours. Learn shows \
                   both, and then says why each marble is the one to move. You can try a stage \
                   alone, and print the whole method on one card.",
        },
        Section {
            heading: "Typing moves",
            text: "F3' is F' three times. (T U)3 repeats the moves in the brackets, and (T U)' \
                   undoes them. [T, U] means T U T' U', and [T: U] means T U T'.",
        },
        Section {
            heading: "Your own puzzle",
            text: "Choose Enter my puzzle, and paint its marbles. If the picture and your puzzle \
                   part ways, Mine looks different asks a few questions to find the slip, and \
                   goes on from where you are.",
        },
    ],
    shortcuts: &[
        shortcut("A  D", "Front marbles left, right (F, F')"),
        shortcut("Q  E", "Top marbles left, right (U', U)"),
        shortcut("W  S", "Twist away, toward you (T, T')"),
        shortcut("H  R", "Hint; show the step"),
        shortcut("I  J  K  L  +  −", "Orbit and zoom"),
        shortcut(
            "Letters  1 to 6",
            "Enter my puzzle: paint. Backspace takes one back",
        ),
        shortcut(
            "Insert  Delete",
            "Enter my puzzle: make room for a marble, take one out",
        ),
        shortcut("Ctrl+C  Ctrl+V", "Copy the code; paste a code or moves"),
    ],
};

const GENERAL: Page = Page {
    name: "Files and keys",
    sections: &[Section {
        heading: "Files",
        text: "Your work is remembered as you go. Save writes what is in view, games too, as a \
               document that Open verifies and brings back. Export writes a hand-out, a \
               worksheet, or a lesson with its key, as PDF, SVG or PNG; or text, CSV or JSON. To \
               print, open the PDF.",
    }],
    shortcuts: &[
        shortcut("Space", "Play or pause"),
        shortcut("←  →  Home  End", "Step, or jump to either end"),
        shortcut("Tab  Esc", "Go to the next control; leave it"),
        shortcut("Ctrl+1  2  3", "The three puzzles"),
        shortcut("Ctrl+Tab", "The next mode; with Shift, the one before"),
        shortcut("Ctrl+O  S  E", "Open, save, export"),
        shortcut("Ctrl+Z  Ctrl+Y", "Undo, redo. Shift+Ctrl+Z redoes too"),
        shortcut(
            "Ctrl and +  −  0",
            "Make everything larger, smaller or as it was",
        ),
        shortcut(
            "F5  Esc",
            "Present full screen; leave. A clicker steps through it",
        ),
        shortcut(
            "F1",
            "This help. On a Mac, Cmd stands for Ctrl, except with Tab",
        ),
    ],
};

const ABOUT: Page = Page {
    name: "About",
    sections: &[
        Section {
            heading: concat!("Oddments ", env!("CARGO_PKG_VERSION")),
            text: "Three classic puzzles, and why each answer is right. Free software under the \
                   MIT licence. The licences of its libraries come with it, in \
                   LICENSE-LIBRARIES.txt.",
        },
        Section {
            heading: "Credits",
            text: "The Chain Puzzle was designed by Devin Montes. Its codes, its keys and the \
                   groups search come from Hyrum Cooper's web simulator. The SAT strategies, the \
                   pairs encoding and the benchmarks follow Andrew Mihal's oddball tool. The SAT \
                   solver is varisat, and the window is made with egui.",
        },
        Section {
            heading: "The fonts' licence",
            text: include_str!("../../../assets/fonts/OFL.txt"),
        },
    ],
    shortcuts: &[],
};
