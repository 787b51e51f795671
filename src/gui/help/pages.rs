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
pub const PAGES: [Page; 6] = [ODDBALL, EGG_DROP, CHAIN, TEACHING, GENERAL, ABOUT];

const ODDBALL: Page = Page {
    name: "Oddball",
    sections: &[
        Section {
            heading: "The puzzle",
            text: "Some balls look alike, but one is heavier or lighter than the rest. Find it \
                   with as few weighings as you can. In each weighing, both pans of the balance \
                   must hold the same number of balls.",
        },
        Section {
            heading: "The signs",
            text: "The sign > means that the left pan goes down, = that the pans balance, and < \
                   that the right pan goes down. 7+ is the possibility that ball 7 is heavy, and \
                   7− that it is light. In 1–4 vs 5–8, balls 1 to 4 are on the left pan and \
                   balls 5 to 8 on the right.",
        },
        Section {
            heading: "How it is solved",
            text: "A weighing has three outcomes, so each weighing can at best cut the \
                   possibilities to a third. A plan that is made in advance gives each ball its \
                   own pattern of left, right and aside. A plan that is chosen as you go splits \
                   what is left as evenly as it can. The app then checks the plan against every \
                   possibility. Why goes through the reasons, one step at a time.",
        },
        Section {
            heading: "Harder puzzles",
            text: "Under More options, two balls can be odd, the balance can lie once, or the \
                   pans can be small. The app then searches for a plan, and says whether it has \
                   ruled out a shorter one. With a lie, you can choose the weighing that lies, \
                   and watch the plan find that out.",
        },
        Section {
            heading: "Try it",
            text: "Here you make the weighings yourself. Drag along the tray to pick up several \
                   balls. The first hint gives you the idea, the second says how many balls to \
                   use, and the third shows the weighing. If you have a balance of your own, \
                   choose Real balance. Make the weighing that is shown, or any other, and click \
                   what happens.",
        },
        Section {
            heading: "Check mine",
            text: "Put balls on the pans and click Weigh, to build a plan one weighing at a time. \
                   How many… loads the pans by counts, and Do the same fills every branch that is \
                   alike. You can also type a plan, or paste a whole page from the web. If the app \
                   can't be sure what the text means, it marks the weighings in it and asks where \
                   each belongs. Click an answer in the list to watch your plan find it.",
        },
        Section {
            heading: "SAT solver",
            text: "This mode writes the classic puzzle as a logical formula, for a kind of \
                   program called a SAT solver. You can export the formula as CNF or SMT-LIB for \
                   another solver, and import what that solver prints, which is called its \
                   certificate. Strategies narrow the search, and can leave a solvable puzzle \
                   with no solution (UNSAT). A proof of that can be checked here, or saved in \
                   the DRAT format.",
        },
    ],
    shortcuts: &[
        shortcut("↑  ↓", "Go to the row above or below."),
        shortcut("+  −", "Zoom the tree."),
        shortcut(
            "B  Tab  Esc",
            "Go to the balls, go to the next ball, or leave them.",
        ),
        shortcut(
            "L  R  Backspace",
            "Put that ball on the left pan, on the right pan, or aside.",
        ),
        shortcut(
            "Enter  H",
            "Weigh once you have left the balls, or ask for a hint.",
        ),
        shortcut(
            "Tab  Esc",
            "Indent a plan that you are typing, or leave its box.",
        ),
    ],
};

const EGG_DROP: Page = Page {
    name: "Egg drop",
    sections: &[
        Section {
            heading: "The puzzle",
            text: "An egg breaks if it is dropped from a certain floor of a building, or from any \
                   floor above it. It may also break from no floor at all. Find the lowest floor \
                   from which it breaks. A broken egg is gone, but one that survives can be used \
                   again. Use as few drops as you can, even in the worst case.",
        },
        Section {
            heading: "How it is solved",
            text: "Write f(n, k) for the fewest drops with n eggs and k floors. Suppose that you \
                   drop an egg from floor x. If it breaks, you have n − 1 eggs for the x − 1 \
                   floors below. If it survives, you have n eggs for the k − x floors above. The \
                   best floor is the one that makes the worse of these two as easy as possible.",
        },
        Section {
            heading: "Plan",
            text: "The heatmap shows the fewest drops for each number of eggs and floors. Click it \
                   to see why a number is right, or choose Explain the next drop under View. Click \
                   a floor of the building to have eggs break from there. Tree shows every drop \
                   that the plan may make. \
                   Why goes on from the answer to the rule behind the table. In Fill the table, \
                   you or the app work out a small table, beside a program that does the same.",
        },
        Section {
            heading: "Try it and Check mine",
            text: "In Try it you choose the floors yourself. In Check mine you write down a whole \
                   plan, as a list of the first egg's floors. Neither tells you the fewest drops \
                   until you ask. The first hint gives you the idea, the second does the \
                   counting, and the third names the floor.",
        },
        Section {
            heading: "Averages",
            text: "Under More options you can choose between two plans with the same worst case. \
                   The textbook plan always drops from as high as it can afford. The other also \
                   has the best average, if all the possibilities are equally likely.",
        },
    ],
    shortcuts: &[
        shortcut("↑  ↓", "Change the floor from which eggs break."),
        shortcut("+  −", "Zoom the heatmap or the tree."),
        shortcut("Page Up  Page Down", "Move along the heatmap."),
        shortcut("Digits  ↑  ↓", "In Try it, choose a floor."),
        shortcut("Enter  H", "Drop an egg, or ask for a hint."),
    ],
};

const CHAIN: Page = Page {
    name: "Chain",
    sections: &[
        Section {
            heading: "The puzzle",
            text: "Thirty marbles run in two rings. You can slide either ring, or twist the right \
                   half a quarter turn, which joins the halves in a new way. The puzzle is \
                   solved when the rings are linked and the five marbles of each colour lie side \
                   by side, in what we call a run. Hold the left half still, with its long arc \
                   flat.",
        },
        Section {
            heading: "Moves and steps",
            text: "A move slides a ring by one place, or twists by a quarter turn. A step is one \
                   movement of your hand, so sliding a ring three places is three moves but one \
                   step. In the picture, drag a marble to slide its ring, or drag the dark half \
                   to twist it.",
        },
        Section {
            heading: "How it is solved",
            text: "The search follows many promising positions at once. It looks for the fewest \
                   steps, unless you choose the fewest moves. Prove it then rules out every \
                   solution with fewer moves. For a well scrambled puzzle, that needs a big \
                   table, which is built only once.",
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
            text: "F slides the flat ring left at the front, U slides the upright ring right at the \
                   top, and T twists away from you. A ' reverses a move and a number repeats it, \
                   so F3' is three places the other way. (T U)3 repeats the moves in the brackets, \
                   and (T U)' undoes them. [T, U] means T U T' U', and [T: U] means T U T'.",
        },
        Section {
            heading: "Your own puzzle",
            text: "Choose Enter my puzzle, and give the colour of each marble. If your puzzle \
                   stops matching the picture, click Mine looks different. It asks a few \
                   questions to find the slip, and goes on from where you are.",
        },
    ],
    shortcuts: &[
        shortcut("A  D", "Slide the flat ring left or right, at the front."),
        shortcut("Q  E", "Slide the upright ring left or right, at the top."),
        shortcut("W  S", "Twist away from you or toward you."),
        shortcut("H  R", "Ask for a hint, or see the step again."),
        shortcut("I  J  K  L  +  −", "Turn and zoom the picture."),
        shortcut(
            "Letters  1 to 6",
            "Enter a marble's colour. Backspace takes one back.",
        ),
        shortcut(
            "Insert  Delete",
            "Make room for a marble that you missed, or take one out.",
        ),
        shortcut("Ctrl+C  Ctrl+V", "Copy the code, or paste a code or moves."),
    ],
};

const TEACHING: Page = Page {
    name: "Courses",
    sections: &[
        Section {
            heading: "The course",
            text: "Each tab lists some challenges on the left, from easy to hard. Click one to \
                   play it. You earn its tick by beating the Adversary in Try it, by giving a \
                   best plan in Check mine, or by solving the chain in Free play. If you think \
                   that a challenge can't be done, say so and pick the reason.",
        },
        Section {
            heading: "Teaching",
            text: "Teach it, under the course, starts the lessons at the chosen challenge. The \
                   class plays it, and a few slides show its idea. Lessons, at the \
                   top, jumps to another. Present shows just the mode in view on the full screen.",
        },
        Section {
            heading: "Printing",
            text: "The link under the course makes one PDF, with the pupils' pages first and the \
                   key after them. Export makes a worksheet for the puzzle in view alone.",
        },
    ],
    shortcuts: &[
        shortcut("F5  Esc", "Present on the full screen, or leave it."),
        shortcut("→  Page Down", "Go on. A clicker works too."),
        shortcut("←  Page Up", "Go back."),
    ],
};

const GENERAL: Page = Page {
    name: "Files and keys",
    sections: &[
        Section {
            heading: "Files",
            text: "Your work is remembered as you go. Save writes what you see, even a \
                   half-played game, to an .oddments file, which Open checks and brings back.",
        },
        Section {
            heading: "Export",
            text: "Print makes a hand-out, a worksheet or a lesson, which you open to print it. \
                   Share makes a web page that anyone can step through, even on a phone. Picture \
                   saves or copies the picture alone, as a right click on it does. Data writes text, \
                   CSV or JSON.",
        },
        Section {
            heading: "The menu",
            text: "The ••• button at the top right has your recent files, the light and dark \
                   themes, the speed of playback, and the choice to weigh coins.",
        },
    ],
    shortcuts: &[
        shortcut("Space", "Play or pause."),
        shortcut("←  →  Home  End", "Go one step, or go to either end."),
        shortcut("Tab  Esc", "Go to the next control, or leave it."),
        shortcut("Ctrl+1  2  3", "Go to one of the three puzzles."),
        shortcut(
            "Ctrl+Tab",
            "Go to the next mode, or with Shift to the one before.",
        ),
        shortcut("Ctrl+O  S  E", "Open, save or export."),
        shortcut("Ctrl+Z  Ctrl+Y", "Undo or redo. Shift+Ctrl+Z also redoes."),
        shortcut(
            "Ctrl and +  −  0",
            "Make everything larger, smaller or as it was.",
        ),
        shortcut(
            "F1",
            "Show this help. On a Mac, use Cmd for Ctrl, except with Tab.",
        ),
    ],
};

const ABOUT: Page = Page {
    name: "About",
    sections: &[
        Section {
            heading: concat!("Oddments ", env!("CARGO_PKG_VERSION")),
            text: "Oddments solves three classic puzzles, and shows why each answer is right. It \
                   is free software under the MIT licence. The licences of its libraries come \
                   with it, in LICENSE-LIBRARIES.txt.",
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
