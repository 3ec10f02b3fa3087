mod bad_saves;
mod formats;
mod frozen_saves;
mod stored_names;
