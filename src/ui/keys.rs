//! Every key of every screen. A row is: action, keys, their name, the footer's word, the help.
//! The footer keeps this order, and drops from the end when the window is narrow.

use super::input::Key::{
    BackTab, Backspace, Char, Ctrl, Delete, Down, End, Enter, Esc, F, Home, Insert, Left, PageDown,
    PageUp, Right, Tab, Up, WordLeft, WordRight,
};
use super::keymap::{KeyGroup, keymap};

keymap! { EVERYWHERE, Global, "Everywhere":
    Help  [F(1), Char('?'), Ctrl('g')] "F1 or ? or Ctrl-G" "help" "Help; ? works outside text fields";
    Theme [F(4), Ctrl('t')] "F4 or Ctrl-T"      ""     "Next theme";
    Repaint [Ctrl('l')]     "Ctrl-L"  ""     "Draw the screen again";
    Quit  [Ctrl('c')]       "Ctrl-C"  ""     "Quit";
}

keymap! { HOME, HomeKey, "Home":
    Open     [Enter] "Enter" "open" "Open the marked item";
    Number   [Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'), Char('7'), Char('8'), Char('9')]
                     "1-9" "choose" "Open that item";
    Resume   [Char('r'), Char('0')] "R or 0" "resume" "Resume the latest unfinished game";
    Previous [Up, BackTab] "Up"   ""     "Mark the item above";
    Next     [Down, Tab]   "Down" ""     "Mark the item below";
    Quit     [Char('q')]   "Q"    "quit" "Quit";
}

keymap! { FORM, FormKey, "Set-up form":
    Start    [Enter]            "Enter"          "start"      "Start the game";
    Number   [Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'), Char('7'), Char('8'), Char('9')]
                                "1-9"            "open field" "Open that field, unless you are typing in one";
    Next     [Tab, Down, Char('+')]   "Tab or Down or +" "next field" "Next field";
    Previous [BackTab, Up, Char('-')] "Up or -"          ""           "Previous field";
    Open     [Char('*')]        "*"              ""           "Open the marked field";
    Later    [Right, Char(' ')] "Right or Space" "change"     "Next choice";
    Earlier  [Left]             "Left"           ""           "Previous choice";
    Back     [Esc, Char('0')]   "Esc or 0"       "back"       "Back to home";
}

keymap! { FIELD, FieldKey, "An open field":
    Close    [Enter] "Enter" "close" "Close the field";
    Number   [Char('0'), Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'), Char('7'), Char('8'), Char('9')]
                     "0-9" "choose" "Choose by number, or type a number; . is a comma";
    Next     [Down, Tab, Char('+')]   "+ or Down" "next" "Next choice";
    Previous [Up, BackTab, Char('-')] "- or Up"   ""     "Previous choice";
    Cancel   [Esc, Char('/')] "Esc or /" "cancel" "Leave the field as it was";
}

keymap! { EDITING, Editing, "Typing":
    Left      [Left]              "Left"           "" "Back a letter";
    Right     [Right]             "Right"          "" "On a letter";
    WordLeft  [WordLeft]          "Ctrl-Left"      "" "Back a word";
    WordRight [WordRight]         "Ctrl-Right"     "" "On a word";
    Start     [Home, Ctrl('a')]   "Home or Ctrl-A" "" "To the start";
    End       [End, Ctrl('e')]    "End or Ctrl-E"  "" "To the end";
    DeleteBefore [Backspace]         "Backspace"      "" "Delete the letter before";
    Delete    [Delete, Ctrl('d')] "Delete"         "" "Delete the letter after";
    DeleteWord [Ctrl('w')]         "Ctrl-W"         "" "Delete the word before";
    DeleteToStart [Ctrl('u')]         "Ctrl-U"         "" "Delete to the start";
    DeleteToEnd [Ctrl('k')]         "Ctrl-K"         "" "Delete to the end";
}

keymap! { DUEL, DuelKey, "Word games":
    Enter   [Enter]           "Enter"        "play"     "Play the word; then go on";
    Pass    [Ctrl('p')]       "Ctrl-P"       "pass"     "Pass, where words are final; elsewhere Enter with no word does";
    Shuffle [Tab, Char(' ')]  "Tab or Space" "shuffle"  "Shuffle the rack";
    Hint    [F(6), Ctrl('n')] "F6 or Ctrl-N" "hint"     "Alone or against the computer: par's score, length, first letter, meaning";
    Undo    [Ctrl('z')]       "Ctrl-Z"       "undo"     "Take a word back, unless it was face down";
    Redo    [Ctrl('y')]       "Ctrl-Y"       "redo"     "Redo";
    Predict [F(7), Ctrl('r')] "F7 or Ctrl-R" "predict"  "In the explanation: hide the next letter's working, until the next key";
    Explain [F(2), Ctrl('x')] "F2 or Ctrl-X"          "explain"  "Explain the score, with Left and Right to move; again for the chart of letters";
    Squares [F(3), Ctrl('s')] "F3 or Ctrl-S"          "premiums" "Lay premium squares, before a round";
    Finish  [F(5), Ctrl('f')] "F5 or Ctrl-F" "finish"   "Finish the match";
    Earlier [Up, PageUp]      "Up"           ""         "Scroll the rounds of a match up";
    Later   [Down, PageDown]  "Down"         ""         "Scroll them down";
    Back    [Esc]             "Esc"          "home"     "Back";
}

keymap! { SQUARES, SquaresKey, "Premium squares":
    Lay      [Enter, F(3), Ctrl('s')] "Enter" "lay" "Lay the squares, for this round and those after it";
    Set      [Char('1'), Char('2'), Char('3'), Char('4')] "1-4" "DL TL DW TW" "Make the square DL, TL, DW or TW";
    Clear    [Char('0'), Backspace, Delete] "0 or Backspace" "plain" "Make it plain";
    Cycle    [Char(' '), Up, Down] "Space" "" "Next kind of premium";
    Next     [Right, Tab]    "Right" "next"   "Next square";
    Previous [Left, BackTab] "Left"  ""       "Previous square";
    Cancel   [Esc]           "Esc"   "cancel" "Leave the squares as they were";
}

keymap! { TABLE, TableKey, "In a match":
    FreeBall [Char('*')] "*" "free ball" "After a foul: free ball";
    Again    [Char('8')] "8" "again"     "After a foul: the offender plays again";
    Replace  [Char('9')] "9" "replace"   "After a foul and a miss: replace the balls";
    Ball     [Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'), Char('7')]
             "1-7" "pot" "Pot that value; 1 or 2 says who plays a re-spotted black";
    Miss     [Char('0'), Char('m')]            "0 or M"    "miss"   "Miss";
    Safety   [Char('.'), Char(','), Char('s')] ". or , or S" "safety" "Safety";
    Foul     [Char('-'), Char('f')]            "- or F"    "foul"   "Foul; the penalty comes next";
    Another  [Char('+')] "+" "another red" "One more red went down; with a free ball, the ball on did";
}

keymap! { SHELL, ShellKey, "At the table":
    Undo     [Backspace, Ctrl('z')] "Backspace or Ctrl-Z" "undo" "Undo";
    Redo     [Char('/'), Ctrl('y')] "/ or Ctrl-Y"         "redo" "Redo";
    Enter    [Enter] "Enter" "menu"  "The menu; after a frame or a plan's step, the next one";
    Stats    [Tab]   "Tab"   "stats" "Statistics";
    Back     [Esc]   "Esc"   ""      "Back to home";
    NumLock  [Home, End, Insert, Delete, Up, Down, Left, Right, PageUp, PageDown]
             "Home or End" "" "Only a hint that NumLock is off";
}

keymap! { SOMETIMES, SometimesKey, "At the table, where they apply":
    Menu  [Char('*')] "*" "menu" "The menu, while Enter has other work";
    Pause [Char(' '), Char('p')] "Space or P" "pause" "Pause the shot clock, or start it; the menu has this too";
}

keymap! { SET_TABLE, SetTableKey, "Setting the table":
    Digit    [Char('0'), Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'), Char('7'), Char('8'), Char('9')]
                       "0-9" "number" "The field's number";
    Enter    [Enter]   "Enter" "go on" "The next field; after the last, set the table";
    Delete   [Backspace] "Backspace" "back" "Take a digit back, or go back a field";
    Sign     [Char('-')] "-" "minus" "Put a score below zero, after its digits";
    Cancel   [Char('/'), Esc] "/ or Esc" "cancel" "Change nothing";
    Next     [Down, Tab, Char('+')] "Down or +" "" "The next field";
    Previous [Up, BackTab] "Up" "" "The field before";
}

keymap! { PREVIEW, PreviewKey, "Correct: what it would do":
    Apply  [Enter] "Enter" "apply" "Make the correction";
    Cancel [Backspace, Esc, Char('0')] "Backspace or Esc or 0" "back" "Pick again";
}

keymap! { FOUL, FoulKey, "After the foul key (any key but these and itself cancels it)":
    Penalty [Char('4'), Char('5'), Char('6'), Char('7')] "4-7" "penalty" "The penalty; always 5 under learner rules";
    Least   [Enter] "Enter" "least" "The least penalty";
}

keymap! { SOLO, SoloKey, "In practice":
    Ball     [Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'), Char('7')]
                         "1-7" "pot" "Pot that value; in a drill, any of them is a shot that came off";
    Miss     [Char('0'), Char('m')] "0 or M" "miss"     "A missed pot";
    Position [Char('.'), Char(',')] ". or ," "position" "Lost position: no pot was on";
    Foul     [Char('-'), Char('f')] "- or F" "foul"     "A foul";
    Another  [Char('+')] "+" "another red"  "One more red went down; after a miss, name the colour by its value";
    Typed    [Char('*')] "*" "type a break" "A whole break: its number, then Enter";
    Repeat   [Char('8')] "8" "repeat"       "Between a plan's steps: play the last one again";
    Skip     [Char('9')] "9" "skip"         "Between a plan's steps: skip the next one";
}

keymap! { NUMBER, NumberKey, "Typing a break, or naming a colour (any other key cancels)":
    Digit  [Char('0'), Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'), Char('7'), Char('8'), Char('9')]
                       "0-9"       "number" "The break's next digit, or the colour's value";
    Done   [Enter]     "Enter"     "enter"  "Enter the break";
    Delete [Backspace] "Backspace" "delete" "Take a digit back";
}

keymap! { MENU, MenuKey, "Menus":
    Number   [Char('0'), Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'), Char('7'), Char('8'), Char('9')]
             "0-9" "choose" "Choose that item";
    Choose   [Enter]          "Enter"            "marked item" "Choose the marked item, at first Back";
    Close    [Backspace, Esc] "Backspace or Esc" "close"       "Close the menu";
    Previous [Up, BackTab, Char('-')] "Up or -"  ""            "Mark the item above";
    Next     [Down, Tab, Char('+')] "Down or +"  ""            "Mark the item below";
}

keymap! { PICK, PickKey, "Correct: picking a shot":
    Earlier [Char('8'), Char('-'), Up]   "8 or - or Up"   "earlier" "An earlier shot";
    Later   [Char('2'), Char('+'), Down] "2 or + or Down" "later"   "A later shot";
    FarEarlier [Char('9'), PageUp]   "9 or Page Up"   "ten back" "Ten shots earlier";
    FarLater   [Char('3'), PageDown] "3 or Page Down" "ten on"   "Ten shots later";
    Pick    [Enter]          "Enter"            "pick"  "Change it, remove it or insert before it";
    Close   [Backspace, Esc] "Backspace or Esc" "close" "Correct nothing";
}

keymap! { REPLAY, ReplayKey, "Replay":
    Forward [Right, Enter, Char('+')]    "Right or +" "step"  "A step on";
    Reverse [Left, Backspace, Char('-')] "Left or -"  "back"  "A step back";
    Predict [Char('p'), F(7), Char('*')] "P or F7 or *" "predict" "Show the next entry and hide its result, until the next key";
    Lesson  [Tab, F(2), Char('/')] "Tab or F2 or /" "lesson" "Under learner rules: the lesson, or the scoreboard";
    Play    [Char(' ')] "Space" "play"  "Play or pause";
    Start   [Home]      "Home"  "start" "To the start";
    End     [End]       "End"   "end"   "To the end";
    Leave   [Esc, Char('0')] "Esc or 0" "leave" "Back";
}

keymap! { WATCH, WatchKey, "Watch":
    Quit [Char('q'), Esc] "Q or Esc" "" "Quit";
}

keymap! { HISTORY, HistoryKey, "History (type a name to filter)":
    Open   [Enter]  "Enter"  "open"   "The game's summary, to resume, replay or delete it";
    Delete [Delete] "Delete" "delete" "Delete the game, after asking";
    Back   [Esc, Char('0'), Backspace] "Esc or 0" "back" "Clear the filter, or go back";
}

keymap! { STATS, StatsKey, "Statistics":
    Next     [Right, Tab, Char('6')]    "Right or 6" "next player" "The next player";
    Previous [Left, BackTab, Char('4')] "Left or 4"  ""            "The previous player";
    Back     [Esc, Enter, Char('0'), Backspace] "Esc or 0" "back"  "Back";
}

keymap! { SCROLL, ScrollKey, "Lists":
    Down     [Down, Char('2'), Char('+')] "Down or 2 or +" "scroll" "Down a row";
    Up       [Up, Char('8'), Char('-')]   "Up or 8 or -"   ""       "Up a row";
    PageDown [PageDown, Char('3')] "Page Down or 3" "" "Down ten rows";
    PageUp   [PageUp, Char('9')]   "Page Up or 9"   "" "Up ten rows";
    Top      [Home] "Home" "" "To the top";
    Bottom   [End]  "End"  "" "To the bottom";
}

impl ScrollKey {
    /// How many rows down this key goes.
    pub fn rows(self) -> isize {
        match self {
            ScrollKey::Down => 1,
            ScrollKey::Up => -1,
            ScrollKey::PageDown => 10,
            ScrollKey::PageUp => -10,
            ScrollKey::Top => isize::MIN,
            ScrollKey::Bottom => isize::MAX,
        }
    }
}

/// Every keymap, in the manual's order.
pub fn all_groups() -> Vec<KeyGroup> {
    vec![
        EVERYWHERE.group(),
        HOME.group(),
        FORM.group(),
        FIELD.group(),
        DUEL.group(),
        EDITING.group(),
        SQUARES.group(),
        TABLE.group(),
        FOUL.group(),
        SOLO.group(),
        NUMBER.group(),
        SHELL.group(),
        SOMETIMES.group(),
        MENU.group(),
        SET_TABLE.group(),
        PICK.group(),
        PREVIEW.group(),
        REPLAY.group(),
        WATCH.group(),
        HISTORY.group(),
        STATS.group(),
        SCROLL.group(),
    ]
}
