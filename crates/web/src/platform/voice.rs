//! Reads aloud. Only a voice that is on the device is used, since any other sends the words away.

use super::dom;
use crate::ui::text::Language;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

fn synthesis() -> Option<SpeechSynthesis> {
    dom::window().speech_synthesis().ok().filter(|it| it.is_object())
}

fn voice_for(language: Language) -> Option<SpeechSynthesisVoice> {
    let voices = synthesis()?.get_voices().into_iter().map(JsCast::unchecked_into);
    let fitting = voices.filter(|voice: &SpeechSynthesisVoice| {
        // Android writes `ko_KR`.
        voice.local_service()
            && Language::from_tag(&voice.lang().replace('_', "-")) == Some(language)
    });
    fitting.min_by_key(|voice| !voice.default())
}

/// Tells which languages have a voice: now, and again when the browser has listed more.
pub(crate) fn watch(tell: fn(Vec<Language>)) {
    let look = move |_: JsValue| {
        tell(Language::ALL.into_iter().filter(|&it| voice_for(it).is_some()).collect())
    };
    if let Some(synthesis) = synthesis() {
        synthesis.set_onvoiceschanged(Some(&dom::callback(look)));
        look(JsValue::NULL);
    }
}

/// Breaks off whatever is being read, and reads this if it is anything.
pub(crate) fn read(text: &str) {
    let Some(synthesis) = synthesis() else { return };
    synthesis.cancel();
    if let Some(voice) = voice_for(Language::current()).filter(|_| !text.is_empty())
        && let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(text)
    {
        utterance.set_lang(&voice.lang());
        utterance.set_voice(Some(&voice));
        synthesis.speak(&utterance);
    }
}
