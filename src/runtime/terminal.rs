//! Setting the terminal up for the game, and restoring it however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size;

use super::platform;
use crate::app::Model;
use crate::data::Toggle;
use crate::view::view;

/// The size of the output buffer, which is large enough to send a frame in one write.
const FRAME_BYTES: usize = 1 << 18;
const NUMERIC_KEYPAD: &str = "\x1b>";

/// Whether the terminal is set up for the game. This is global so that the panic hook can read it.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    /// This is leaked, because on a closed terminal ratatui's `drop` prints an error, which panics.
    screen: &'static mut ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    has_mouse: bool,
}

impl Terminal {
    pub fn take_over() -> io::Result<Self> {
        let (owner, report) = (std::thread::current().id(), std::panic::take_hook());
        // A worker's panic is caught and shown in the game; printing it would spoil the screen.
        std::panic::set_hook(Box::new(move |panic| {
            if std::thread::current().id() == owner {
                restore_terminal();
                report(panic);
            }
        }));
        let screen = ratatui::Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(
            FRAME_BYTES,
            io::stdout(),
        )))?;
        let mut terminal = Self { screen: Box::leak(Box::new(screen)), has_mouse: false };
        terminal.enter().map(|()| terminal)
    }

    /// Sets the terminal up, or sets it up again after another program has used it. In the
    /// background this waits, and fails if the program is asked to end meanwhile.
    pub fn enter(&mut self) -> io::Result<()> {
        platform::wait_for_foreground()?;
        IS_TAKEN.store(true, Ordering::Relaxed);
        disable_raw_mode().and_then(|()| enable_raw_mode())?;
        execute!(io::stdout(), EnterAlternateScreen, EnableFocusChange)?;
        if cfg!(unix) {
            // Another program may have left the keypad in application mode, where some terminals
            // send its operators as function keys.
            execute!(io::stdout(), Print(NUMERIC_KEYPAD))?;
        }
        // An old Windows console has no bracketed paste.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        self.has_mouse = false;
        self.force_redraw()
    }

    /// Makes the next frame redraw every cell. ratatui's `clear` would do that too, but it asks the
    /// terminal where the cursor is, and the input thread would swallow the reply.
    fn force_redraw(&mut self) -> io::Result<()> {
        self.screen.resize(self.size()?.into())
    }

    pub fn size(&self) -> io::Result<Size> {
        self.screen.size()
    }

    pub fn draw(&mut self, model: &Model) -> io::Result<()> {
        if !IS_TAKEN.load(Ordering::Relaxed) {
            return Ok(());
        }
        let wants_mouse = model.settings[Toggle::Mouse];
        match (std::mem::replace(&mut self.has_mouse, wants_mouse), wants_mouse) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture)?,
            (true, false) => execute!(io::stdout(), DisableMouseCapture)?,
            _ => {}
        }
        let drawn = self.screen.draw(|frame| {
            view(model, frame.buffer_mut());
            model.caret().into_iter().for_each(|caret| frame.set_cursor_position(caret));
        });
        drawn.map(drop)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore_terminal();
    }
}

/// Undoes [`Terminal::enter`]. The terminal may be gone, so each step is tried even if the previous
/// one failed.
pub fn restore_terminal() {
    if !IS_TAKEN.swap(false, Ordering::Relaxed) {
        return;
    }
    execute!(io::stdout(), DisableMouseCapture).ok();
    execute!(io::stdout(), DisableBracketedPaste).ok();
    // Clear first. On a terminal with no alternate screen, the prompt would appear among the cards.
    execute!(io::stdout(), ResetColor, Clear(ClearType::All), cursor::MoveTo(0, 0)).ok();
    execute!(io::stdout(), DisableFocusChange, LeaveAlternateScreen, cursor::Show).ok();
    // In the background the shell has set its own modes, and changing them would stop the program.
    if !platform::is_in_background() {
        disable_raw_mode().ok();
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;
    use crate::app::testing::Harness;

    /// This test reruns itself in a pseudo-terminal, where it takes the terminal over and panics.
    #[test]
    fn a_panic_gives_the_terminal_back() {
        const INSIDE: &str = "PARLOUR_TEST_PANIC";
        if std::env::var_os(INSIDE).is_some() {
            let mut terminal = Terminal::take_over().unwrap();
            terminal.draw(&Harness::new().model).unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env(INSIDE, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        pty.master.try_clone_reader().unwrap().read_to_end(&mut output).ok();
        assert!(!child.wait().unwrap().success());

        let mut emulator = vt100::Parser::default();
        emulator.process(&output);
        let (screen, output) = (emulator.screen(), String::from_utf8_lossy(&output));
        assert!(output.contains("Moves") && output.contains("on purpose\r\n"), "{output}");
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
