//! Files for the model: images and PDFs as they are, and the rest as plain text.

use super::office;
use crate::error::Error;
use crate::model::conversation::Attachment;
use crate::text::decode::decode;
use base64::Engine;
use serde::Deserialize;
use tsify::Tsify;

const MOST_BYTES: u64 = 20 * 1024 * 1024;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct AttachedFile {
    pub name: String,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    pub bytes: Vec<u8>,
}

pub fn check_size(name: &str, size: u64) -> Result<(), Error> {
    if size > MOST_BYTES {
        Err(Error::Invalid(format!("{name} is over the limit of 20 MB for an attachment.")))
    } else {
        Ok(())
    }
}

/// A file's type is told by its content, since a name can be wrong.
pub fn read(AttachedFile { name, bytes }: AttachedFile) -> Result<Attachment, Error> {
    check_size(&name, bytes.len() as u64)?;
    let unreadable = |cause: &str| Error::Invalid(format!("{name} cannot be read: {cause}."));
    let media_type = match &bytes[..] {
        [0x89, b'P', b'N', b'G', ..] => "image/png",
        [0xff, 0xd8, 0xff, ..] => "image/jpeg",
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => "image/gif",
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "image/webp",
        [b'%', b'P', b'D', b'F', b'-', ..] => Attachment::PDF,
        _ => Attachment::TEXT,
    };
    let data = match media_type {
        Attachment::TEXT if bytes.starts_with(b"PK\x03\x04") => {
            office::text(&bytes).map_err(|cause| unreadable(&cause))?
        }
        Attachment::TEXT => decode(bytes).ok_or_else(|| {
            unreadable("it is not UTF-8 text, a PNG, JPEG, GIF or WebP image, a PDF, or a .docx, .odt or .xlsx file")
        })?,
        _ => base64::engine::general_purpose::STANDARD.encode(bytes),
    };
    Ok(Attachment { name, media_type: media_type.into(), data })
}
