//! An author's pictures are upright, and tell nothing but what they show.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::{Desk, assert_says, files};

const SECRET: &[u8] = b"12 Lily Pond Lane";
const RED: [u8; 3] = [255, 0, 0];

/// 32 by 16, with the upper left quarter red.
fn pixels() -> Vec<u8> {
    let colour = |at: usize| if at % 32 < 16 && at / 32 < 8 { RED } else { [255; 3] };
    (0..32 * 16).flat_map(colour).collect()
}

/// With one field, and then words such as a phone adds.
fn exif(orientation: u8) -> Vec<u8> {
    [
        b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0",
        &[orientation, 0, 0, 0, 0, 0, 0, 0][..],
        SECRET,
    ]
    .concat()
}

fn jpeg(orientation: u8) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut file, 95);
    encoder.set_progressive(true);
    encoder.add_exif_metadata(&exif(orientation)).unwrap();
    encoder.add_app_segment(13, SECRET.into()).unwrap();
    encoder.encode(&pixels(), 32, 16, jpeg_encoder::ColorType::Rgb).unwrap();
    // A phone puts a second picture or a film after the end.
    [&file, SECRET].concat()
}

fn png(orientation: u8) -> Vec<u8> {
    let (mut file, mut info) = (Vec::new(), png::Info::with_size(32, 16));
    (info.color_type, info.exif_metadata) = (png::ColorType::Rgb, Some(exif(orientation).into()));
    let mut encoder = png::Encoder::with_info(&mut file, info).unwrap();
    encoder.add_text_chunk("Comment".into(), String::from_utf8_lossy(SECRET).into()).unwrap();
    encoder.write_header().unwrap().write_image_data(&pixels()).unwrap();
    file
}

fn webp(orientation: u8) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = image_webp::WebPEncoder::new(&mut file);
    encoder.set_exif_metadata(exif(orientation));
    encoder.encode(&pixels(), 32, 16, image_webp::ColorType::Rgb8).unwrap();
    file
}

fn tells(bytes: &[u8]) -> bool {
    bytes.windows(SECRET.len()).any(|part| part == SECRET)
}

/// The one picture of a paper. The page must hold the same bytes as the file beside it.
#[track_caller]
fn shown(desk: &Desk, source: &str) -> Vec<u8> {
    let (page, warnings) = desk.render(source, "--format html,md");
    let pictures = Vec::from_iter(files(&desk.path("reports/figures")).into_values());
    let [picture] = &pictures[..] else { panic!("{} pictures", pictures.len()) };
    assert!(page.contains(&BASE64_STANDARD.encode(picture)) && warnings.is_empty(), "{warnings}");
    assert!(!tells(picture));
    picture.clone()
}

#[track_caller]
fn shown_from(file: &[u8]) -> Vec<u8> {
    let desk = Desk::new();
    desk.write("photo", file);
    desk.write("mine.md", "![Mine](photo)");
    shown(&desk, "mine.md")
}

/// Its width, and which corner is red, counting along the top and then the bottom.
fn red_corner(file: &[u8]) -> (usize, usize) {
    let (width, bytes) = if file.starts_with(b"\x89PNG") {
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        (reader.next_frame(&mut bytes).unwrap().width as usize, bytes)
    } else {
        let mut decoder = zune_jpeg::JpegDecoder::new(Cursor::new(file));
        let bytes = decoder.decode().unwrap();
        (decoder.dimensions().unwrap().0, bytes)
    };
    let corners = [0, width - 1, 32 * 16 - width, 32 * 16 - 1];
    (width, corners.iter().position(|corner| bytes[3 * corner + 1] < 60).unwrap())
}

#[test]
fn a_photo_is_upright_and_keeps_no_metadata() {
    // Exif says where the first row and the first column belong.
    let upright = [(32, 0), (32, 1), (32, 3), (32, 2), (16, 0), (16, 1), (16, 3), (16, 2)];
    for (orientation, expected) in (1..).zip(upright) {
        for file in [jpeg, png, webp].map(|save| save(orientation)) {
            assert!(tells(&file));
            assert_eq!(red_corner(&shown_from(&file)), expected, "{orientation}");
        }
    }
}

#[test]
fn an_upright_photo_is_not_compressed_again() {
    let photo = jpeg(1);
    let end = &photo[photo.len() - SECRET.len() - 200..photo.len() - SECRET.len()];
    assert!(shown_from(&photo).ends_with(end));
}

#[test]
fn a_gif_and_an_svg_lose_their_remarks() {
    let (head, frame) = (
        b"GIF89a\x01\0\x01\0\x80\0\0\0\0\0\xFF\xFF\xFF",
        b",\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;",
    );
    let gif = [head, &[b'!', 0xFE, SECRET.len() as u8][..], SECRET, b"\0", frame].concat();
    assert_eq!(shown_from(&gif), [&head[..], frame].concat());

    let (secret, photo) = (String::from_utf8_lossy(SECRET), BASE64_STANDARD.encode(jpeg(6)));
    let svg = format!(
        "<!-- {secret} --><svg sodipodi:docname=\"{secret}\"><metadata>{secret}</metadata>\
         <text>é</text><image href=\"data:image/jpeg;base64,{photo}\"/></svg>"
    );
    let svg = String::from_utf8(shown_from(svg.as_bytes())).unwrap();
    assert_says(&svg, &["<text>é</text>", &BASE64_STANDARD.encode(shown_from(&jpeg(6)))]);
}

#[test]
fn a_photo_in_a_notebook_is_treated_alike() {
    let photo = json!({"image/jpeg": BASE64_STANDARD.encode(jpeg(6))});
    for cell in [
        json!({"cell_type": "markdown", "source": "<center><img src=\"attachment:a.jpg\" width=\"320\"></center>", "attachments": {"a.jpg": photo}}),
        json!({"cell_type": "code", "source": "a", "outputs": [{"output_type": "display_data", "data": photo}]}),
    ] {
        let desk = Desk::new();
        desk.write("mine.ipynb", json!({"cells": [cell]}).to_string());
        assert_eq!(red_corner(&shown(&desk, "mine.ipynb")), (16, 1));
    }
}

#[test]
fn a_tag_shows_its_picture_at_its_width_and_has_a_number_only_with_a_caption() {
    let desk = Desk::new();
    desk.write("a.png", png(1));
    desk.write(
        "mine.md",
        "<center>\n  <img src=\"a.png\" width=\"320\" alt=\"A\">\n</center>\n\n\
         <figure><img src=a.png style=\"width: 25%\"><figcaption>Mine</figcaption></figure>",
    );
    let (page, warnings) = desk.render("mine.md", "");
    assert_says(
        &page,
        &["center\"> <p><img alt=\"A\"", "50%\"></p>", "25%\"> <figcaption><b>Figure 1.</b> Mine"],
    );
    assert_eq!(warnings, "");
}

#[test]
fn a_picture_that_cannot_be_used_is_refused() {
    let mut huge = jpeg(6);
    let frame = huge.windows(2).position(|marker| marker == b"\xFF\xC2").unwrap();
    huge[frame + 5..frame + 9].fill(0x7F);
    for (file, cause) in [
        (
            &b"\0\0\0\x18ftypheic\0\0\0\0"[..],
            "is a HEIC photo; open it in Photos or Preview, and export it as JPEG",
        ),
        (&jpeg(6)[..300], "is cut short"),
        (&webp(1)[..40], "is damaged"),
        (&huge, "over the limit of 120 million pixels"),
    ] {
        let desk = Desk::new();
        desk.write("photo", file);
        desk.write("mine.md", "\n![Mine](photo)");
        desk.refuses("report --from mine.md", 2, cause);
    }
}
