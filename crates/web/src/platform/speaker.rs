//! Synthesises sounds with Web Audio.

use super::dom;
use crate::ui::sound::{Sound, Tone};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorNode, OscillatorType};

/// How long after a gesture a context that is still waking may be given a sound.
const WAKING_MS: f64 = 150.0;

#[derive(Default)]
pub(super) struct Speaker {
    context: Option<AudioContext>,
    woken_at: f64,
}

impl Speaker {
    pub(super) fn wake(&mut self) {
        let navigator = dom::window().navigator();
        if dom::property(&dom::property(&navigator, "userActivation"), "hasBeenActive")
            == JsValue::FALSE
        {
            return;
        }
        if self.context.is_none() {
            // On iOS, "ambient" mixes with the player's music instead of stopping it.
            let session = dom::property(&navigator, "audioSession");
            let _ = js_sys::Reflect::set(&session, &"type".into(), &"ambient".into());
            self.context = AudioContext::new().ok();
            // The first oscillator builds wave tables, which would otherwise hold up the first move.
            drop(self.context.as_ref().map(triangle));
        }
        if let Some(context) = self.context.as_ref().filter(|context| !is_running(context)) {
            let _ = context.resume();
            self.woken_at = dom::now();
        }
    }

    /// A sound that cannot play now is dropped, or it would burst out later with all the others.
    pub(super) fn play(&self, sound: Sound) {
        let is_waking = dom::now() - self.woken_at < WAKING_MS;
        if let Some(context) = self.context.as_ref().filter(|c| is_waking || is_running(c)) {
            let _ = sound.0.iter().try_for_each(|tone| strike(context, tone));
        }
    }
}

fn is_running(context: &AudioContext) -> bool {
    context.state() == AudioContextState::Running
}

fn triangle(context: &AudioContext) -> Result<OscillatorNode, JsValue> {
    context.create_oscillator().inspect(|made| made.set_type(OscillatorType::Triangle))
}

fn strike(context: &AudioContext, tone: &Tone) -> Result<(), JsValue> {
    const ATTACK_SECONDS: f64 = 0.004;
    // An exponential ramp can neither start nor end at zero.
    const SILENCE: f32 = 0.0005;
    let start = context.current_time() + f64::from(tone.delay_ms) / 1000.0;
    let end = start + f64::from(tone.length_ms) / 1000.0;
    let (oscillator, envelope) = (triangle(context)?, context.create_gain()?);
    let (pitch, gain) = (oscillator.frequency(), envelope.gain());
    pitch.set_value_at_time(tone.from_hz.into(), start)?;
    pitch.exponential_ramp_to_value_at_time(tone.to_hz.into(), end)?;
    gain.set_value_at_time(SILENCE, start)?;
    gain.linear_ramp_to_value_at_time(
        f32::from(tone.volume_percent) / 100.0,
        start + ATTACK_SECONDS,
    )?;
    gain.exponential_ramp_to_value_at_time(SILENCE, end)?;
    oscillator
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}

/// A short tremor, on devices that have one.
pub(super) fn buzz() {
    let navigator = dom::window().navigator();
    if dom::has(&navigator, "vibrate") {
        navigator.vibrate_with_duration(20);
    }
}
