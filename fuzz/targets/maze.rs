//! Any text as a maze file, as the editor's sketch, and as the bytes of its link. A level that is accepted
//! survives being written as text, into a code and into a link.
#![no_main]

use engine::code::envelope;
use engine::code::varint::Reader;
use engine::games::snake::editor::Sketch;
use engine::games::snake::v1::Layout;
use site_gen::content::Level;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &*String::from_utf8_lossy(bytes);
    for link in [text, &format!("#m={}", envelope::seal(bytes))] {
        if let Some((sketch, _)) = Sketch::linked_in(link) {
            assert!(sketch.review().flaw.is_none());
        }
    }
    if let Some(sketch) = Sketch::read(&text.trim().replace('\n', "/")) {
        let opened = Sketch::linked_in(&sketch.fragment(text)).map(|(opened, _)| opened);
        assert_eq!(opened, sketch.review().flaw.is_none().then_some(sketch));
    }
    if let Ok(Level { layout, .. }) = Level::parse(&"content/mazes/1.txt".into(), text) {
        assert_eq!(
            Layout::parse(layout.rows(true).iter().map(String::as_bytes)).ok().as_ref(),
            Some(&layout)
        );
        assert_eq!(Layout::read(&mut Reader::new(&layout.bytes())), Some(layout));
    }
});
