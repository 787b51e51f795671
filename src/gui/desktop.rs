//! The app in a real window: it is restored from the settings file, and keeps that up to date.

use std::path::PathBuf;
use std::sync::Arc;

use egui_winit::WindowSettings;
use winit::dpi::{LogicalPosition, LogicalSize};
use winit::window::Window;

use super::app::App;
use super::environment::Environment;
use super::files::{Dialogs, Files};
use super::frame;
use super::settings::{Autosave, Settings, SettingsFile};
use crate::disk::Draft;

pub struct Desktop {
    app: App,
    /// `None` if the system has no folder for settings.
    autosave: Option<Autosave>,
    window: Option<Arc<Window>>,
    /// The window's place and size when they were last looked at.
    geometry: Option<WindowSettings>,
}

impl Desktop {
    pub fn new(context: &eframe::CreationContext, settings_path: Option<PathBuf>) -> Self {
        let window = context.winit_window().cloned();
        let environment = Environment {
            dialogs: Dialogs::Native {
                parent: window.clone(),
            },
            ..Environment::for_user()
        };
        let saved = settings_path.map(SettingsFile::read);
        let last_folder = saved.as_ref().and_then(|(_, it)| Files::last_folder(it));
        sweep_drafts(
            last_folder
                .into_iter()
                .chain([environment.table_cache.folder.clone()])
                .collect(),
        );
        if let Some(window) = &window {
            let is_first = saved
                .as_ref()
                .is_none_or(|(file, _)| file.window().is_none());
            fit_to_the_screen(window, is_first);
        }

        let Some((file, settings)) = saved else {
            let app = App::restored(&Settings::default(), &environment);
            return Self {
                app,
                autosave: None,
                window,
                geometry: None,
            };
        };

        let mut app = App::restored(&settings, &environment);
        if settings.is_damaged() {
            let copy = match file.keep_a_copy() {
                Ok(copy) => format!("The file as it was is kept as {}.", copy.display()),
                Err(error) => error.to_string(),
            };
            app.warn(format!(
                "A part of the saved settings could not be read, and was reset. {copy}"
            ));
        }
        Self {
            app,
            window,
            geometry: file.window().and_then(|text| ron::from_str(text).ok()),
            autosave: Some(Autosave::new(file, context.egui_ctx.clone())),
        }
    }

    pub fn open(&mut self, document: PathBuf) {
        self.app.open(document);
    }

    fn save_if_due(&mut self, ctx: &egui::Context) {
        if self
            .autosave
            .as_ref()
            .is_some_and(|autosave| autosave.is_due(ctx))
        {
            self.save_now();
        }
    }

    fn save_now(&mut self) {
        // eframe opens the window before any zoom applies, so its size is measured without one.
        const NO_ZOOM: f32 = 1.0;

        // A window that was kept as full screen would open so, with no way to leave it.
        if let Some(window) = &self.window
            && !self.app.is_presenting()
            && window.fullscreen().is_none()
            && window.is_minimized() != Some(true)
        {
            let last_normal = self.geometry.map(|geometry| geometry.normal_geometry());
            self.geometry = Some(WindowSettings::from_window(NO_ZOOM, window, last_normal));
        }
        if let Some(autosave) = &mut self.autosave {
            let geometry = self
                .geometry
                .and_then(|geometry| ron::to_string(&geometry).ok());
            autosave.save(self.app.settings(), geometry);
        }
    }
}

/// Gives a new user's window its first size. A window that opens as it was left gets that size
/// only if it is too tall for the screen.
fn fit_to_the_screen(window: &Window, is_first: bool) {
    const USUAL_SCREEN: egui::Vec2 = egui::vec2(1366.0, 768.0);

    // Wayland doesn't say which screen a window is on until it has been shown.
    let Some(screen) = window.current_monitor() else {
        if is_first {
            resize(window, frame::first_window(USUAL_SCREEN).size());
        }
        return;
    };
    let is_too_tall = window.inner_size().height >= screen.size().height && !window.is_maximized();
    if !is_first && !is_too_tall {
        return;
    }

    let scale = screen.scale_factor();
    let size = screen.size().to_logical::<f32>(scale);
    let corner = screen.position().to_logical::<f32>(scale);
    let place = frame::first_window(egui::vec2(size.width, size.height));
    resize(window, place.size());
    window.set_outer_position(LogicalPosition::new(
        corner.x + place.left(),
        corner.y + place.top(),
    ));
}

fn resize(window: &Window, size: egui::Vec2) {
    // egui learns the new size from the system, so the answer is of no use here.
    let _ = window.request_inner_size(LogicalSize::new(size.x, size.y));
}

/// A run that was ended while it wrote may have left drafts in these `folders`. Any other folder is
/// swept when a file is next written there, as that of the settings soon is.
fn sweep_drafts(folders: Vec<PathBuf>) {
    // A folder may be slow to reach.
    std::thread::spawn(move || folders.iter().for_each(|it| Draft::remove_abandoned(it)));
}

impl eframe::App for Desktop {
    /// At a fractional scale it shows in the seams between the panels, so it is the dividers' colour.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        let divider = visuals.widgets.noninteractive.bg_stroke.color;
        divider.to_normalized_gamma_f32()
    }

    /// While the window is hidden, this is called and `ui` is not.
    fn logic(&mut self, ctx: &egui::Context, _frame: &mut eframe::Frame) {
        let is_hidden = ctx.input(|input| input.viewport().visible() == Some(false));
        if is_hidden {
            self.app.hold_open_while_writing(ctx);
            self.save_if_due(ctx);
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        if let Some(autosave) = &mut self.autosave {
            autosave.note_frame();
            if let Some(failure) = autosave.take_failure() {
                self.app
                    .warn(format!("Your work will not be remembered. {failure}"));
            }
        }
        self.app.show(ui);
        self.save_if_due(ui.ctx());
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.save_now();
        if let Some(autosave) = &mut self.autosave {
            autosave.finish();
        }
        self.app.finish_writing();
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}
