//! Every object there has been, in chunks that clones of a game share.

use std::sync::Arc;

use super::Object;
use crate::ObjectId;

const CHUNK: usize = 32;

#[derive(Debug, Clone, Default)]
pub(crate) struct Arena {
    chunks: Vec<Arc<Vec<Arc<Object>>>>,
    len: u32,
}

impl Arena {
    pub(crate) fn get(&self, id: ObjectId) -> &Object {
        &self.chunks[id.0 as usize / CHUNK][id.0 as usize % CHUNK]
    }

    pub(crate) fn get_mut(&mut self, id: ObjectId) -> &mut Object {
        Arc::make_mut(&mut Arc::make_mut(&mut self.chunks[id.0 as usize / CHUNK])[id.0 as usize % CHUNK])
    }

    pub(crate) fn next_id(&self) -> ObjectId {
        ObjectId(self.len)
    }

    pub(crate) fn len(&self) -> usize {
        self.len as usize
    }

    pub(crate) fn push(&mut self, object: Object) -> ObjectId {
        let id = self.next_id();
        if self.len().is_multiple_of(CHUNK) {
            self.chunks.push(Arc::new(Vec::with_capacity(CHUNK)));
        }
        Arc::make_mut(&mut self.chunks[id.0 as usize / CHUNK]).push(Arc::new(object));
        self.len += 1;
        id
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (ObjectId, &Object)> {
        (0..self.len).map(ObjectId).map(|id| (id, self.get(id)))
    }
}
